import { clamp, ratio } from '../../math/arrays';
import { fitGaussian, gaussianLogLikelihood, gaussianSlopes, type GaussianFit } from '../../math/gaussianFit';
import { momentsOf, type Moments } from '../../math/moments';
import { normalLogDensity } from '../../math/normal';
import { normalSample } from '../../math/normalSample';
import { roundTo, simplestBetween } from '../../math/simplest';
import { columnOf, dataFrom, type Data } from '../../scenario/data';
import type { Bell } from '../../ui/chart/bell';
import type { PanelProps } from '../panel';
import { spec, startingGuess, type Inputs, type Values } from './inputs';

/** Up to this many points, each has its own term. */
const MAX_TERMS = 150;

/** One point's part in the guess's likelihood. */
export interface Term {
  x: number;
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
      return { x, log, density: Math.exp(log) };
    }),
  };
}

/** The guess at the maximum, without the floating-point dust. */
export function guessAt({ mean, sd }: Bell): Partial<Values> {
  const { min, max } = spec.inputs.sigma;
  return {
    mu: simplestBetween(mean - 1e-11 * sd, mean + 1e-11 * sd),
    sigma: clamp(roundTo(sd, 12), min, max),
  };
}

/** New data. A guess that someone chose stays; one that was only the starting guess follows the data. */
export function withData(values: Values, data: Data): Partial<Values> {
  const start = startingGuess(values.data);
  const isUntouched = values.mu === start.mu && values.sigma === start.sigma;
  return isUntouched ? { data, ...startingGuess(data) } : { data };
}

export function withSample(values: Values, seed: number): Partial<Values> {
  const sample = normalSample(values.size, values['true-mu'], values['true-sigma'], seed);
  return { ...withData(values, dataFrom([sample])), seed };
}
