import { sum, times } from '../../math/arrays';
import { wholeBetween, type Random } from '../../math/random/random';
import { dataFrom } from '../../scenario/data';
import type { Question, Slip } from '../question';
import type { Values } from './inputs';
import type { Model } from './model';

/** Three to five whole numbers whose mean is whole too. */
function problem(random: Random): Partial<Values> {
  const n = wholeBetween(random, 3, 5);
  const points = times(n - 1, () => wholeBetween(random, 0, 9));
  const last = n * wholeBetween(random, 1, 2) - (sum(points) % n);
  return { data: dataFrom([[...points, last]]) };
}

function rootOf(variance: (model: Model) => number | null): Slip<Values, Model> {
  return {
    id: 'sd-for-variance',
    label: 'σ for σ²',
    explanation: 'That is the standard deviation σ. The variance is its square, so take no square root.',
    value: (model) => {
      const squared = variance(model);
      return squared && Math.sqrt(squared);
    },
  };
}

const mlVariance = (model: Model): number | null => model.fit?.variance ?? null;
const unbiasedVariance = (model: Model): number | null => model.unbiasedVariance;

export const questions: readonly Question<Values, Model>[] = [
  {
    readout: 'variance',
    title: 'The maximum likelihood variance',
    prompt: () => 'You fit a Gaussian to this data by maximum likelihood. What is its variance σ²?',
    answer: mlVariance,
    problem,
    slips: [
      {
        id: 'n-minus-one',
        label: 'N − 1 for N',
        explanation:
          'You divided by N − 1, which gives the unbiased estimate. Maximum likelihood divides the squared distances by N.',
        value: unbiasedVariance,
      },
      rootOf(mlVariance),
    ],
  },
  {
    readout: 'variance-unbiased',
    title: 'The unbiased variance',
    prompt: () =>
      'This data came from a Gaussian of unknown mean. What is the unbiased estimate of its variance σ²?',
    answer: unbiasedVariance,
    problem,
    slips: [
      {
        id: 'n-for-n-minus-one',
        label: 'N for N − 1',
        explanation:
          'You divided by N, as maximum likelihood does. That is too small on average; divide by N − 1.',
        value: mlVariance,
      },
      rootOf(unbiasedVariance),
    ],
  },
  {
    readout: 'mean',
    title: 'The maximum likelihood mean',
    prompt: () => 'You fit a Gaussian to this data by maximum likelihood. What is its mean μ?',
    answer: (model) => model.fit?.mean ?? null,
    scale: (model) => model.fit?.sd ?? 0,
    problem,
    slips: [
      {
        id: 'midrange',
        label: 'Middle of the range',
        explanation:
          'That is halfway between the smallest and the largest point. Every point pulls on the fit, so average them all.',
        value: ({ fit }) => fit && (fit.min + fit.max) / 2,
      },
    ],
  },
];
