import { choice, quantity, seed } from '../../scenario/inputs';
import { count, level, position, probability, shape, spread } from '../../scenario/quantities';
import { grouped } from '../../scenario/refusal';
import { defineSpec, type ValuesOf } from '../../scenario/spec';

const MAX_DRAWS = 1e8;
const USUAL_RUNS = 10_000;

const size = { min: 1, max: MAX_DRAWS };
const prior = { initial: 1, min: 1, slider: { min: 1, max: 100, scale: 'log' } } as const;
const scale = { initial: 1, slider: { min: 0.25, max: 4, scale: 'log' } } as const;

/**
 * The estimators by name, with the fewest points that each can work on.
 * The rest of each is in `estimators/`, which loads later.
 */
export const MENU = {
  mean: { name: 'Mean', fewest: 1 },
  variance: { name: 'Variance, ML', fewest: 2 },
  'variance-unbiased': { name: 'Variance, corrected', fewest: 2 },
  covariance: { name: 'Covariance, ML', fewest: 2 },
  'covariance-unbiased': { name: 'Covariance, corrected', fewest: 2 },
  proportion: { name: 'Proportion, ML', fewest: 1 },
  'proportion-map': { name: 'Proportion, MAP', fewest: 1 },
  'proportion-bayes': { name: 'Proportion, Bayes', fewest: 1 },
};
const NAMES = Object.fromEntries(Object.entries(MENU).map(([id, { name }]) => [id, name]));

export const spec = defineSpec({
  id: 'estimators',
  title: 'Estimators',
  inputs: {
    estimator: choice({
      label: 'Estimator',
      options: NAMES as Record<keyof typeof MENU, string>,
      initial: 'variance',
    }),
    n: count({
      label: 'Sample size',
      symbol: 'N',
      initial: 5,
      ...size,
      slider: { min: 1, max: 200, scale: 'log' },
    }),
    runs: count({
      label: 'Samples drawn',
      symbol: 'R',
      initial: USUAL_RUNS,
      ...size,
      slider: { min: 1, max: 100_000, scale: 'log' },
    }),
    seed: seed(),
    population: choice({
      label: 'Population',
      options: {
        gaussian: 'Gaussian',
        uniform: 'Uniform',
        exponential: 'Skewed',
        'two-peaks': 'Two peaks',
      },
      initial: 'gaussian',
    }),
    mu: position({ label: 'True mean', symbol: 'μ', initial: 0, slider: { min: -3, max: 3 } }),
    sigma: spread({ label: 'True spread', symbol: 'σ', ...scale }),
    'sigma-y': spread({ label: 'Spread of y', symbol: 'σ_y', ...scale }),
    rho: quantity({
      label: 'Correlation',
      symbol: 'ρ',
      initial: 0.8,
      min: -1,
      max: 1,
      slider: { min: -1, max: 1 },
    }),
    p: probability({ label: 'True chance', symbol: 'μ', initial: 0.5 }),
    alpha: shape({ label: 'Prior heads', symbol: 'α', ...prior }),
    beta: shape({ label: 'Prior tails', symbol: 'β', ...prior }),
    level: level('Confidence level'),
    view: choice({
      label: 'View',
      options: {
        pile: 'Pile',
        bias: 'Bias',
        consistency: 'Consistency',
        sample: 'One sample',
        coverage: 'Intervals',
      },
      initial: 'pile',
      cosmetic: true,
    }),
  },
  implied: ({ n, view }) => ({
    ...(n !== undefined && { runs: Math.min(USUAL_RUNS, Math.floor(MAX_DRAWS / n)) }),
    ...(view === 'coverage' && { estimator: 'mean' as const }),
  }),
  rules: [
    {
      keys: ['n', 'estimator'],
      fault: ({ estimator, n }) =>
        n < MENU[estimator].fewest
          ? 'Sample size (n): a variance or covariance needs at least 2 points, not 1.'
          : null,
    },
    {
      keys: ['runs', 'n'],
      fault: ({ n, runs }) =>
        n * runs > MAX_DRAWS
          ? `The limit is ${grouped(MAX_DRAWS)} draws (n × runs), and ${grouped(n)} × ${grouped(runs)} is more. Draw fewer samples, or smaller ones.`
          : null,
    },
  ],
});

export type Inputs = typeof spec.inputs;
export type Values = ValuesOf<Inputs>;
