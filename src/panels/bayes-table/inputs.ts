import { times } from '../../math/arrays';
import { choice, list, quantity, text, type KeyedInput, type List } from '../../scenario/inputs';
import { count, MAX_CATEGORIES, MAX_MAGNITUDE, MIN_CATEGORIES } from '../../scenario/quantities';
import { defineSpec, type Rule, type ValuesOf } from '../../scenario/spec';

/** What follows `outcomes`, `likelihood` and `seen` in each clue's keys. */
export const CLUE_SUFFIXES = ['', '-2', '-3', '-4', '-5', '-6'] as const;
export type Suffix = (typeof CLUE_SUFFIXES)[number];
export const MAX_SEEN = 1000;

export const WEIGHT = quantity({
  label: 'Weight',
  initial: 1,
  min: 0,
  max: MAX_MAGNITUDE,
  slider: { min: 0, max: 1 },
});

function place(label: string, max = MAX_CATEGORIES): ReturnType<typeof count> {
  return count({ label, initial: 1, min: 1, max, cosmetic: true });
}

/** A list that is not in use is empty, and a link leaves it out. */
function listOf<T>(
  label: string,
  item: KeyedInput<T>,
  maxLength: number,
  initial: readonly T[] = [],
): List<T> {
  const input = list({ label, item, initial, minLength: 0, maxLength });
  return {
    ...input,
    write: (values) => (values.length === 0 ? null : input.write(values)),
    describe: (values) => input.describe(values) || 'none',
  };
}

const NAME = text('Name');
const MAX_CELLS = MAX_CATEGORIES ** 2;
const names = (label: string, initial: readonly string[]): List<string> =>
  list({ label, item: NAME, initial, minLength: MIN_CATEGORIES, maxLength: MAX_CATEGORIES });

type Further = Exclude<Suffix, ''>;
const furtherClues = Object.fromEntries(
  CLUE_SUFFIXES.slice(1).flatMap((suffix, index): [string, unknown][] => [
    [`outcomes${suffix}`, listOf(`Outcomes of clue ${index + 2}`, NAME, MAX_CATEGORIES)],
    [`likelihood${suffix}`, listOf(`Likelihood of clue ${index + 2}`, WEIGHT, MAX_CELLS)],
    [`seen${suffix}`, listOf(`Seen of clue ${index + 2}`, place('Outcome'), MAX_SEEN)],
  ]),
) as Record<`outcomes${Further}`, List<string>> & Record<`${'likelihood' | 'seen'}${Further}`, List<number>>;

const inputs = {
  hypotheses: names('Hypotheses', ['Bowl 1', 'Bowl 2']),
  prior: listOf('Prior', WEIGHT, MAX_CATEGORIES, [1, 1]),
  outcomes: names('Outcomes', ['Vanilla', 'Chocolate']),
  likelihood: listOf('Likelihood', WEIGHT, MAX_CELLS, [30, 10, 20, 20]),
  joint: listOf('Joint', WEIGHT, MAX_CELLS),
  seen: {
    ...listOf('Seen', place('Outcome'), MAX_SEEN, [1]),
    write: (seen: readonly number[]): string => seen.join(),
  },
  ...furtherClues,
  clues: listOf('Names of the clues', NAME, CLUE_SUFFIXES.length),
  view: choice({
    label: 'View',
    options: { mosaic: 'Mosaic', joint: 'Joint table' },
    initial: 'mosaic',
    cosmetic: true,
  }),
  clue: place('Clue shown', CLUE_SUFFIXES.length),
  hypothesis: place('Chosen hypothesis'),
  given: choice({
    label: 'Condition on',
    options: { outcome: 'A column', hypothesis: 'A row' },
    initial: 'outcome',
    cosmetic: true,
  }),
};

export type Inputs = typeof inputs;
export type Values = ValuesOf<Inputs>;

function sizeFault(values: Values, key: `likelihood${Suffix}` | 'joint', columns: number): string | null {
  const [rows, { length }] = [values.hypotheses.length, values[key]];
  return length === rows * columns
    ? null
    : `${key} must have ${rows * columns} values, for ${rows} hypotheses and ${columns} outcomes, not ${length}.`;
}

function rulesOfClue(suffix: Suffix): Rule<Inputs>[] {
  const [outcomes, likelihood, seen] = [`outcomes${suffix}`, `likelihood${suffix}`, `seen${suffix}`] as const;
  return [
    {
      keys: [seen],
      fault: (values) => {
        const stray = values[seen].find((outcome) => outcome > values[outcomes].length);
        return stray
          ? `${seen} names outcome ${stray}, but there are ${values[outcomes].length} outcomes.`
          : null;
      },
    },
    {
      keys: [likelihood, outcomes, seen],
      fault: (values) => {
        const { length } = values[outcomes];
        if (length === 1) return `${outcomes} must have 2 to ${MAX_CATEGORIES} values, not 1.`;
        return sizeFault(values, suffix === '' && values.joint.length > 0 ? 'joint' : likelihood, length);
      },
    },
  ];
}

function priorFault({ hypotheses, prior, likelihood, joint }: Values): string | null {
  if (joint.length > 0)
    return prior.length + likelihood.length > 0 ? 'Give joint, or prior and likelihood, but not both.' : null;
  return prior.length === hypotheses.length
    ? null
    : `The lists differ in length: hypotheses has ${hypotheses.length} values, but prior has ${prior.length}.`;
}

/**
 * What a link leaves out fits what it gives:
 * blank names, equal weights, and nothing seen of a table of its own.
 */
function implied(given: Partial<Values>): Partial<Values> {
  const cells = given.joint?.length ? given.joint : given.likelihood;
  const rowsOfCells = cells && given.outcomes && Math.round(cells.length / given.outcomes.length);
  const rows = given.hypotheses?.length ?? (given.prior?.length || rowsOfCells || 2);
  const filled: Record<string, unknown> = { prior: times(rows, () => 1) };
  if (rows !== 2) filled.hypotheses = times(rows, () => '');
  for (const suffix of CLUE_SUFFIXES) {
    const weights = suffix === '' ? cells : given[`likelihood${suffix}`];
    const columns =
      given[`outcomes${suffix}`]?.length ?? (weights ? Math.round(weights.length / rows) : suffix ? 0 : 2);
    if (suffix === '' && rows === 2 && columns === 2) continue;
    filled[`outcomes${suffix}`] = times(columns, () => '');
    filled[`likelihood${suffix}`] = times(rows * columns, () => 1);
  }
  return {
    ...filled,
    ...(cells && { seen: [] }),
    ...(given.joint?.length ? { prior: [], likelihood: [] } : {}),
  };
}

export const spec = defineSpec({
  id: 'bayes-table',
  title: 'Bayes table',
  inputs,
  rules: [{ keys: ['joint', 'prior'], fault: priorFault }, ...CLUE_SUFFIXES.flatMap(rulesOfClue)],
  implied,
});
