import { initialValues, type Catalog, type Scenario, type Spec, type Values } from '../../scenario/spec';
import { validate } from '../../scenario/validate';
import { NO_JOB } from '../../ui/job/useJob';
import type { Parts } from '../../panels/panel';
import { makeProblem, type Question } from '../../panels/question';

/** A practice problem is an ordinary scenario, so its link gives a whole class the same one. */
export function practiceScenario(
  spec: Spec,
  parts: Parts,
  question: Question<Values, unknown>,
  seed: number,
  catalog: Catalog,
): Scenario {
  const values = makeProblem(question, seed, (draw) => {
    const checked = validate(spec, initialValues(spec, catalog), draw, true);
    return checked.problems.length > 0
      ? null
      : { values: checked.values, model: parts.model(checked.values, NO_JOB) };
  });
  return { panel: spec.id, values, pin: null, ask: question.readout };
}
