import { sum } from '../../math/arrays';
import { memoByObject } from '../../math/memo';
import { columnOf, data, dataFrom, type Data } from '../../scenario/data';
import { choice, list, quantity, seed, text } from '../../scenario/inputs';
import { count, MAX_CATEGORIES, MIN_CATEGORIES, position, spread } from '../../scenario/quantities';
import { defineSpec, type ValuesOf } from '../../scenario/spec';

const SUM_TOLERANCE = 1e-9;

const share = { initial: 0.8, min: 0, max: 1, strict: true, slider: { min: 0.01, max: 0.99 } };
const perCategory = { minLength: MIN_CATEGORIES, maxLength: MAX_CATEGORIES };

const family = choice({
  label: 'Family',
  options: {
    bernoulli: 'Bernoulli',
    categorical: 'Categorical',
    gaussian: 'Gaussian',
    poisson: 'Poisson',
    exponential: 'Exponential',
  },
  initial: 'bernoulli',
});

export type FamilyName = typeof family.initial;

interface Points {
  example: Data;
  /** Why the family cannot give these values, if it cannot. */
  fault?: (values: Float64Array) => string | null;
}

function allowing(isAllowed: (x: number) => boolean, demand: string): Points['fault'] {
  return memoByObject((values: Float64Array) => {
    const stray = values.find((x) => !isAllowed(x));
    return stray === undefined
      ? null
      : `${demand}, and the data (x) has ${stray}. Give other data, or start from that family’s preset.`;
  });
}

/** Every family allows these, so refused data can give way to them. */
const COUNTS = dataFrom([[3, 6, 4, 2, 5, 4, 7, 3, 4, 2]]);

/** The families that observe the points `x`. */
const POINTS: Partial<Record<FamilyName, Points>> = {
  gaussian: { example: dataFrom([[-3.5, -2.2, -1.4, -1.1, -0.6, -0.2, 0.7, 2.3]]) },
  poisson: {
    example: COUNTS,
    fault: allowing(
      (x) => Number.isInteger(x) && x >= 0 && x <= 1e9,
      'A Poisson’s counts must be whole numbers from 0 to 1,000,000,000',
    ),
  },
  exponential: {
    example: dataFrom([[0.4, 1.7, 0.2, 3.1, 0.9, 0.6, 2.2, 0.5]]),
    fault: allowing((x) => x >= 0, 'An exponential’s waits cannot be negative'),
  },
};

export function exampleData(name: FamilyName): Data {
  return POINTS[name]?.example ?? COUNTS;
}

export const spec = defineSpec({
  id: 'exponential-family',
  title: 'Exponential family',
  inputs: {
    family,
    p: quantity({ label: 'Chance of heads', symbol: 'μ', ...share }),
    q: list({
      label: 'Chances',
      item: quantity({ label: 'Chance', ...share }),
      initial: [0.5, 0.3, 0.2],
      group: { name: 'categories', fill: (_, length) => 1 / length },
      ...perCategory,
    }),
    mu: position({ label: 'Mean', symbol: 'μ', initial: 1.5, slider: { min: -4, max: 4 } }),
    sigma: spread({ label: 'Spread', symbol: 'σ', initial: 2, slider: { min: 0.5, max: 4, scale: 'log' } }),
    rate: quantity({
      label: 'Rate',
      symbol: 'λ',
      initial: 2,
      min: 1e-9,
      max: 1e9,
      slider: { min: 0.5, max: 10, scale: 'log' },
    }),
    view: choice({
      label: 'View',
      options: { distribution: 'Distribution', slope: 'Slope of A', twin: 'Twin data' },
      initial: 'distribution',
      cosmetic: true,
    }),
    along: count({ label: 'Plotted parameter', initial: 1, min: 1, max: MAX_CATEGORIES - 1 }),
    heads: count({ label: 'Heads', symbol: 'm', initial: 3 }),
    tails: count({ label: 'Tails', symbol: 'N − m', initial: 7 }),
    counts: list({
      label: 'Counts',
      item: count({ label: 'Count', initial: 0 }),
      initial: [2, 6, 4],
      group: { name: 'categories', fill: () => 0 },
      ...perCategory,
    }),
    labels: list({
      label: 'Category names',
      item: text('Name'),
      initial: ['', '', ''],
      cosmetic: true,
      group: { name: 'categories', fill: () => '' },
      ...perCategory,
    }),
    data: data({ initial: COUNTS, maxColumns: 1 }),
    seed: { ...seed(), cosmetic: true },
  },
  rules: [
    {
      keys: ['q'],
      fault: ({ q }) =>
        Math.abs(sum(q) - 1) <= SUM_TOLERANCE
          ? null
          : `The chances (q) must sum to 1, not ${Number(sum(q).toPrecision(12))}. A third can be written 1/3.`,
    },
    {
      keys: ['data', 'family'],
      fault: (values) => POINTS[values.family]?.fault?.(columnOf(values.data)) ?? null,
    },
  ],
  implied: (given) => ({ data: exampleData(given.family ?? family.initial) }),
});

export type Inputs = typeof spec.inputs;
export type Values = ValuesOf<Inputs>;
