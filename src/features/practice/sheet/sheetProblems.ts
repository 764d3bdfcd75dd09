import { seededRandom } from '../../../math/random/random';
import { CATALOG } from '../../allPanels';
import type { Parts } from '../../../panels/panel';
import { readLink } from '../../../scenario/link';
import { quote } from '../../../scenario/refusal';
import { dataOf, isSameScenario, type Scenario } from '../../../scenario/spec';
import { NO_JOB } from '../../../ui/job/useJob';
import { practiceScenario } from '../practiceScenario';
import { hasAnswer, posedProblem, type Problem } from '../problem';
import type { Sheet } from './sheetLink';

export interface SheetProblem {
  readonly scenario: Scenario;
  readonly problem: Problem;
}

/** Every panel's parts, by its id. */
export type AllParts = ReadonlyMap<string, Parts>;

/** So many draws try to find numbers that the sheet does not have yet. */
const TRIES_FOR_NEW_NUMBERS = 20;

/** A kind has a random stream of its own, so adding or removing another changes none of its numbers. */
function streamOf(kind: string): number {
  return kind.split('').reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0, 0);
}

/** It gives none if there is no such kind. */
function* scenariosOfKind(kind: string, count: number, seed: number, all: AllParts): Generator<Scenario> {
  const [panel = '', readout] = kind.split('/');
  const parts = all.get(panel);
  const question = parts?.questions.find((one) => one.readout === readout);
  if (!parts || !question) return;
  const random = seededRandom(seed, streamOf(kind));
  const made: Scenario[] = [];
  for (let tries = 0; made.length < count; tries++) {
    const next = practiceScenario(parts, question, Math.floor(random() * 2 ** 32), CATALOG);
    const isRepeat = made.some((earlier) => isSameScenario(CATALOG, earlier, next));
    if (isRepeat && tries <= count + TRIES_FOR_NEW_NUMBERS) continue;
    made.push(next);
    yield next;
  }
}

/**
 * Null unless the scenario poses a question that can be answered from its link alone,
 * with no long computation.
 */
export function sheetProblemOf(scenario: Scenario, all: AllParts): SheetProblem | null {
  const parts = all.get(scenario.panel)!;
  const problem = posedProblem(parts, scenario, parts.model(scenario.values, NO_JOB));
  return problem && hasAnswer(problem) && !dataOf(scenario.values)?.missing ? { scenario, problem } : null;
}

/**
 * The problems of one version of a sheet, with a yield after each.
 * `faults` names whatever had to be left out.
 */
export function* sheetProblems(
  { kinds, own }: Pick<Sheet, 'kinds' | 'own'>,
  seed: number,
  all: AllParts,
): Generator<void, { problems: SheetProblem[]; faults: string[] }> {
  const problems: SheetProblem[] = [];
  const faults: string[] = [];
  for (const [kind, count] of kinds) {
    const before = problems.length;
    for (const scenario of scenariosOfKind(kind, count, seed, all)) {
      problems.push(sheetProblemOf(scenario, all)!);
      yield;
    }
    if (problems.length === before) faults.push(`kinds: There is no question ${quote(kind)}.`);
  }
  for (const [index, fragment] of own.entries()) {
    const {
      link,
      problems: [fault],
    } = readLink(fragment, CATALOG);
    const found = link && !fault && sheetProblemOf(link.scenario, all);
    if (found) problems.push(found);
    else
      faults.push(
        `own-${index + 1}: ${fault ?? 'It asks nothing that can be answered from its link alone.'}`,
      );
    yield;
  }
  return { problems, faults };
}

/** Six digits, which a student can read out. */
export function freshSeed(): number {
  return 100_000 + Math.floor(Math.random() * 900_000);
}
