import { ratio } from '../../math/arrays';
import {
  fitGaussian,
  gaussianLogLikelihood,
  gaussianSlopes,
  type GaussianFit,
} from '../../math/gaussian/gaussianFit';
import { momentsOf, type Moments } from '../../math/summaries/moments';
import { gaussian, type Bell } from '../../math/distributions/gaussian';
import { columnOf } from '../../scenario/data';
import { withoutNoise } from '../../ui/format';
import type { PanelProps } from '../panel';
import type { Inputs, Values } from './inputs';

/** Up to this many points, each has its own term. */
const MAX_TERMS = 150;

/**
 * Within this of the maximum, in log-likelihood for each point, a guess is as near as a slider gets:
 * about 6% of σ in μ, or 4% in σ.
 */
const FOUND_WITHIN = 0.002;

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
  /** At the maximum, or as near as a hand can bring it. */
  isFound: boolean;
  /** The best fit is kept from the student, who has yet to find it. */
  isHidden: boolean;
  terms: Term[];
}

export type Props = PanelProps<Inputs, Model>;

export function model({ data, mu, sigma, best: visibility }: Values): Model {
  const column = columnOf(data);
  const moments = momentsOf(column);
  const { n, mean, squares, min, max } = moments;
  const fit = fitGaussian(column);
  const best = max > min ? fit : null;
  const logLikelihood = gaussianLogLikelihood(moments, mu, sigma);
  const isAtMaximum = best !== null && Math.abs(mu - mean) + Math.abs(sigma - best.sd) <= 1e-9 * best.sd;
  const shortfall = fit && (isAtMaximum ? 0 : Math.max(0, fit.logLikelihood - logLikelihood));
  const isFound = best !== null && shortfall! <= n * FOUND_WITHIN;
  // A difference of two places is good to a double's last digits,
  // which far from 0 are coarser than the spread's.
  const placeScale = (fit?.sd ?? 0) + 1e-3 * Math.abs(mean);
  const slopes = isAtMaximum ? { mu: 0, variance: 0 } : gaussianSlopes(moments, mu, sigma);
  const curve = gaussian(mu, sigma);
  return {
    n,
    moments,
    fit,
    best,
    unbiasedVariance: fit && ratio(squares, n - 1),
    sum: n * mean,
    sumOfSquares: squares + n * mean * mean,
    guess: {
      mean: mu,
      sd: sigma,
      logLikelihood,
      slopes: {
        mu: withoutNoise(slopes.mu, (n * placeScale) / sigma / sigma),
        variance: withoutNoise(slopes.variance, n / sigma / sigma),
      },
    },
    shortfall,
    isAtMaximum,
    isFound,
    isHidden: visibility === 'hidden' && best !== null && !isFound,
    terms: Array.from(n <= MAX_TERMS ? column : [], (x) => {
      const log = curve.logDensity(x);
      return { x, deviation: withoutNoise(x - mean, placeScale), log, density: Math.exp(log) };
    }),
  };
}
