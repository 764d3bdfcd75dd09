import { sum, times } from '../../math/arrays';
import { gaussianLogLikelihood } from '../../math/gaussian/gaussianFit';
import { wholeBetween, type Random } from '../../math/random/random';
import { LOG_TWO_PI } from '../../math/special/stirling';
import { dataFrom } from '../../scenario/data';
import { inFull, short } from '../../ui/format';
import type { Question, Slip } from '../question';
import { sdForVariance } from '../slips';
import type { Values } from './inputs';
import type { Model } from './model';
import {
  distancesFormula,
  logLikelihoodFormulas,
  meanFormula,
  unbiasedFormula,
  varianceFormula,
} from './steps';

/** Three to five whole numbers whose mean is whole too. */
function problem(random: Random): Partial<Values> {
  const n = wholeBetween(random, 3, 5);
  const points = times(n - 1, () => wholeBetween(random, 0, 9));
  const last = n * wholeBetween(random, 1, 2) - (sum(points) % n);
  return { data: dataFrom([[...points, last]]) };
}

function rootOf(variance: (model: Model) => number | null): Slip<Values, Model> {
  return sdForVariance(
    'That is the standard deviation σ. The variance is its square, so take no square root.',
    (model) => {
      const squared = variance(model);
      return squared && Math.sqrt(squared);
    },
  );
}

const mlVariance = (model: Model): number | null => model.fit?.variance ?? null;
const unbiasedVariance = (model: Model): number | null => model.unbiasedVariance;

export const questions: readonly Question<Values, Model>[] = [
  {
    readout: 'variance',
    title: 'The maximum likelihood variance',
    prompt: () => 'You fit a Gaussian to this data by maximum likelihood. What is its variance σ²?',
    hint: 'Find the mean first. Then ask how far the points lie from it, in squares, on average.',
    solution: (model) => ({
      text: 'Square each point’s distance from the mean, and average the squares.',
      math: [meanFormula(model), distancesFormula(model), varianceFormula(model)],
    }),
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
    hint: 'Add up the squared distances from the mean. Fitting that mean has used up one of the points.',
    solution: (model) => ({
      text: 'Add up the squared distances from the mean, and divide by one less than the number of points.',
      math: [meanFormula(model), distancesFormula(model), unbiasedFormula(model)],
    }),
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
    hint: 'At the best mean, the distances to the points on its left balance those on its right.',
    solution: (model) => ({
      text: 'The likelihood is highest at the average of the points.',
      math: meanFormula(model),
    }),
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
  {
    readout: 'guess-log-likelihood',
    title: 'The log-likelihood of the guess',
    prompt: ({ mu, sigma }) =>
      `You guess that this data came from a Gaussian with mean ${short(mu, 15)} and standard deviation ${inFull(sigma)}. What is the log-likelihood of that guess, in natural logs?`,
    hint: 'Take the log of the Gaussian’s density at each point, with its constant factor, and add the logs.',
    solution: (model) => ({
      text: 'The points are independent, so the logs of their densities add.',
      math: logLikelihoodFormulas(model),
    }),
    problem: (random) => ({
      ...problem(random),
      mu: wholeBetween(random, 3, 6),
      sigma: wholeBetween(random, 2, 3),
    }),
    slips: [
      {
        id: 'constant-forgotten',
        label: 'Exponents only',
        explanation:
          'That adds up the exponents alone. Each density also has the factor 1/√(2πσ²), which counts against a wide guess.',
        value: ({ n, guess }) => guess.logLikelihood + n * (Math.log(guess.sd) + LOG_TWO_PI / 2),
      },
      sdForVariance(
        'You used σ where the variance σ² belongs. Square the standard deviation first.',
        ({ moments, guess }) => gaussianLogLikelihood(moments, guess.mean, Math.sqrt(guess.sd)),
      ),
    ],
  },
];
