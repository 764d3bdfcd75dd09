import { choice, quantity, seed } from '../../scenario/inputs';
import { count, position, probability, shape, spread } from '../../scenario/quantities';
import { grouped } from '../../scenario/refusal';
import { defineSpec, type ValuesOf } from '../../scenario/spec';

const MAX_DRAWS = 1e8;
const USUAL_RUNS = 10_000;

const size = { min: 1, max: MAX_DRAWS };
const prior = { initial: 1, min: 1, slider: { min: 1, max: 100, scale: 'log' } } as const;
const scale = { initial: 1, slider: { min: 0.25, max: 4, scale: 'log' } } as const;

export const spec = defineSpec({
  id: 'estimators',
  title: 'Estimators',
  inputs: {
    estimator: choice({
      label: 'Estimator',
      options: {
        mean: 'Mean',
        variance: 'Variance, ML',
        'variance-unbiased': 'Variance, corrected',
        covariance: 'Covariance, ML',
        'covariance-unbiased': 'Covariance, corrected',
        proportion: 'Proportion, ML',
        'proportion-map': 'Proportion, MAP',
        'proportion-bayes': 'Proportion, Bayes',
      },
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
    view: choice({
      label: 'View',
      options: { pile: 'Pile', bias: 'Bias', consistency: 'Consistency', sample: 'One sample' },
      initial: 'pile',
      cosmetic: true,
    }),
  },
  implied: ({ n }) => (n === undefined ? {} : { runs: Math.min(USUAL_RUNS, Math.floor(MAX_DRAWS / n)) }),
  rules: [
    {
      keys: ['n', 'estimator'],
      fault: ({ estimator, n }) =>
        n < 2 && estimator.includes('variance')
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
