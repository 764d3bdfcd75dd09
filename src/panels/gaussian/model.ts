import { ratio } from '../../math/arrays';
import {
  fitGaussian,
  gaussianLogLikelihood,
  gaussianSlopes,
  type GaussianFit,
} from '../../math/gaussian/gaussianFit';
import { momentsOf, type Moments } from '../../math/summaries/moments';
import { normalLogDensity, type Bell } from '../../math/distributions/gaussian';
import { columnOf } from '../../scenario/data';
import type { PanelProps } from '../panel';
import type { Inputs, Values } from './inputs';

/** Up to this many points, each has its own term. */
const MAX_TERMS = 150;

/** One point's part in the guess's likelihood. */
export interface Term {
  x: number;
  /** x minus the mean of the points. */
  deviation: number;
  density: number;
  log: number;
}

export interface Model {
  n: number;
  moments: Moments;
  /** Null with no points. */
  fit: GaussianFit | null;
  /** The fit, where it is a true bell: the points are not all equal. */
  best: Bell | null;
  unbiasedVariance: number | null;
  sum: number;
  sumOfSquares: number;
  guess: Bell & { logLikelihood: number; slopes: { mu: number; variance: number } };
  /** How far the guess's log-likelihood is below the maximum. */
  shortfall: number | null;
  isAtMaximum: boolean;
  terms: Term[];
}

export type Props = PanelProps<Inputs, Model>;

export function model({ data, mu, sigma }: Values): Model {
  const column = columnOf(data);
  const moments = momentsOf(column);
  const { n, mean, squares, min, max } = moments;
  const fit = fitGaussian(column);
  const best = max > min ? fit : null;
  const logLikelihood = gaussianLogLikelihood(moments, mu, sigma);
  return {
    n,
    moments,
    fit,
    best,
    unbiasedVariance: fit && ratio(squares, n - 1),
    sum: n * mean,
    sumOfSquares: squares + n * mean * mean,
    guess: { mean: mu, sd: sigma, logLikelihood, slopes: gaussianSlopes(moments, mu, sigma) },
    shortfall: fit && Math.max(0, fit.logLikelihood - logLikelihood),
    isAtMaximum: best !== null && Math.abs(mu - mean) + Math.abs(sigma - best.sd) <= 1e-9 * best.sd,
    terms: Array.from(n <= MAX_TERMS ? column : [], (x) => {
      const log = normalLogDensity(x, mu, sigma);
      return { x, deviation: x - mean, log, density: Math.exp(log) };
    }),
  };
}
