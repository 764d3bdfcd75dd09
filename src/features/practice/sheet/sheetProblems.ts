import { seededRandom } from '../../../math/random/random';
import { CATALOG } from '../../allPanels';
import type { Parts } from '../../../panels/panel';
import { readLink } from '../../../scenario/link';
import { quote } from '../../../scenario/refusal';
import { dataOf, isSameScenario, specOf, type Scenario } from '../../../scenario/spec';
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

function scenariosOfKind(kind: string, count: number, seed: number, all: AllParts): Scenario[] {
  const [panel = '', readout] = kind.split('/');
  const parts = all.get(panel);
  const question = parts?.questions.find((one) => one.readout === readout);
  if (!parts || !question) return [];
  const random = seededRandom(seed, streamOf(kind));
  const made: Scenario[] = [];
  for (let tries = 0; made.length < count; tries++) {
    const next = practiceScenario(
      specOf(CATALOG, panel),
      parts,
      question,
      Math.floor(random() * 2 ** 32),
      CATALOG,
    );
    if (
      tries > count + TRIES_FOR_NEW_NUMBERS ||
      !made.some((earlier) => isSameScenario(CATALOG, earlier, next))
    )
      made.push(next);
  }
  return made;
}

/** Null unless the scenario poses a question that can be answered from its link alone, with no long computation. */
export function sheetProblemOf(scenario: Scenario, all: AllParts): SheetProblem | null {
  const parts = all.get(scenario.panel)!;
  const problem = posedProblem(parts, scenario, parts.model(scenario.values, NO_JOB));
  return problem && hasAnswer(problem) && !dataOf(scenario.values)?.missing ? { scenario, problem } : null;
}

/** The problems of one version of a sheet. `faults` names whatever had to be left out. */
export function sheetProblems(
  { kinds, own }: Sheet,
  seed: number,
  all: AllParts,
): { problems: SheetProblem[]; faults: string[] } {
  const faults: string[] = [];
  const drawn = kinds.flatMap(([kind, count]) => {
    const scenarios = scenariosOfKind(kind, count, seed, all);
    if (scenarios.length === 0) faults.push(`kinds: There is no question ${quote(kind)}.`);
    return scenarios.map((scenario) => sheetProblemOf(scenario, all)!);
  });
  const given = own.flatMap((fragment, index) => {
    const { link, problems } = readLink(fragment, CATALOG);
    const found = link && problems.length === 0 && sheetProblemOf(link.scenario, all);
    if (!found)
      faults.push(
        `own-${index + 1}: ${problems[0] ?? 'It asks nothing that can be answered from its link alone.'}`,
      );
    return found || [];
  });
  return { problems: [...drawn, ...given], faults };
}

/** Six digits, which a student can read out. */
export function freshSeed(): number {
  return 100_000 + Math.floor(Math.random() * 900_000);
}
