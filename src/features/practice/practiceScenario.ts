import { seededRandom } from '../../math/random/random';
import type { Parts } from '../../panels/panel';
import type { Question } from '../../panels/question';
import { initialValues, type Catalog, type Scenario, type Values } from '../../scenario/spec';
import { validate } from '../../scenario/validate';
import { NO_JOB } from '../../ui/job/useJob';
import { hasAnswer, problemOf, type Problem } from './problem';

const MAX_DRAWS = 500;

/** The answer and the slips differ so much that no rounding of one can pass for another. */
function isWellPosed(problem: Problem): boolean {
  const { question, answer, mistakes } = problem;
  const lacksSlip = question.slips.some(
    (slip) => !slip.isOccasional && !mistakes.some(({ id }) => id === slip.id),
  );
  if (!hasAnswer(problem) || lacksSlip) return false;
  const areApart = (a: number, b: number): boolean =>
    Math.abs(a - b) >
    Math.max(0.25 * (answer.scale ?? 0), (answer.scale ? 0.02 : 0.1) * Math.max(Math.abs(a), Math.abs(b)));
  return [answer.value!, ...mistakes.map(({ value }) => value)].every((value, index, all) =>
    all.slice(index + 1).every((other) => areApart(value, other)),
  );
}

/**
 * The practice problem of a seed. It is an ordinary scenario, so its link gives a whole class the same one.
 */
export function practiceScenario(
  parts: Parts,
  question: Question<Values, unknown>,
  seed: number,
  catalog: Catalog,
): Scenario {
  const { spec } = parts;
  const random = seededRandom(seed);
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    const { values, problems } = validate(spec, initialValues(spec, catalog), question.problem(random), true);
    if (problems.length === 0 && isWellPosed(problemOf(parts, question, parts.model(values, NO_JOB), values)))
      return { panel: spec.id, values, pin: null, ask: question.readout };
  }
  throw new Error(`No well-posed problem for ${question.readout} in ${MAX_DRAWS} draws`);
}
