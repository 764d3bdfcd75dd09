import { sum } from '../../math/arrays';
import { data, dataFrom } from '../../scenario/data';
import { choice, list, quantity, seed, text } from '../../scenario/inputs';
import { count, MAX_CATEGORIES, MIN_CATEGORIES, position, spread } from '../../scenario/quantities';
import { defineSpec, type ValuesOf } from '../../scenario/spec';

const SUM_TOLERANCE = 1e-9;

const share = { initial: 0.8, min: 0, max: 1, strict: true, slider: { min: 0.01, max: 0.99 } };
const perCategory = { minLength: MIN_CATEGORIES, maxLength: MAX_CATEGORIES };

export const spec = defineSpec({
  id: 'exponential-family',
  title: 'Exponential family',
  inputs: {
    family: choice({
      label: 'Family',
      options: { bernoulli: 'Bernoulli', categorical: 'Categorical', gaussian: 'Gaussian' },
      initial: 'bernoulli',
    }),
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
    data: data({ initial: dataFrom([[-3.5, -2.2, -1.4, -1.1, -0.6, -0.2, 0.7, 2.3]]), maxColumns: 1 }),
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
  ],
});

export type Inputs = typeof spec.inputs;
export type Values = ValuesOf<Inputs>;
