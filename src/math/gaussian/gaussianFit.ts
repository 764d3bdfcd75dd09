import { times } from '../arrays';
import { memoByObject } from '../memo';
import { solveBySecant } from '../special/solve';
import { momentsOf, type Moments } from '../summaries/moments';
import { LOG_TWO_PI } from '../special/stirling';

/** The maximum likelihood Gaussian of one or more values. */
export interface GaussianFit extends Moments {
  variance: number;
  sd: number;
  /** At the maximum. It is infinite where all the values are equal. */
  logLikelihood: number;
}

/** A power of two, so that multiplying by it changes no digit. */
const MAGNIFY = 2 ** 600;

/**
 * Squares of differences below about 10⁻¹⁵⁴ underflow, though their log is an ordinary number.
 * Such data is magnified first.
 */
function logSdOf(values: Float64Array): number {
  const { n, squares, min, max } = momentsOf(values);
  const isTiny = max > min && max - min < 1e-100;
  return isTiny
    ? logSdOf(values.map((value) => value * MAGNIFY)) - Math.log(MAGNIFY)
    : Math.log(squares / n) / 2;
}

/** μ̂ = x̄ and σ̂² = Σ(x − x̄)² / N, at which ℓ = −N (log σ̂ + ½ log 2π + ½). Null with no values. */
export const fitGaussian = memoByObject((values: Float64Array): GaussianFit | null => {
  const moments = momentsOf(values);
  const { n, squares } = moments;
  if (n === 0) return null;
  const logSd = logSdOf(values);
  return {
    ...moments,
    variance: squares / n,
    sd: Math.sqrt(squares / n) || Math.exp(logSd),
    logLikelihood: -n * (logSd + (LOG_TWO_PI + 1) / 2),
  };
});

/** Σ((x − μ)/σ)², with no pass over the data: Σ(x − μ)² = Σ(x − mean)² + N(mean − μ)². */
function standardSquares({ n, mean, meanRest, squares }: Moments, mu: number, sigma: number): number {
  return n === 0 ? 0 : squares / sigma / sigma + n * ((mean - mu + meanRest) / sigma) ** 2;
}

/** ℓ(μ, σ) = −N log(σ √(2π)) − Σ (xₙ − μ)² / 2σ², from the sufficient statistics. */
export function gaussianLogLikelihood(moments: Moments, mu: number, sigma: number): number {
  if (moments.n === 0) return 0;
  return -moments.n * (Math.log(sigma) + LOG_TWO_PI / 2) - standardSquares(moments, mu, sigma) / 2;
}

/** The slopes of the log-likelihood along μ and along σ². Both are 0 at the maximum. */
export function gaussianSlopes(
  moments: Moments,
  mu: number,
  sigma: number,
): { mu: number; variance: number } {
  const { n, mean, meanRest } = moments;
  return {
    mu: (n * (mean - mu + meanRest)) / sigma / sigma,
    variance: (standardSquares(moments, mu, sigma) - n) / 2 / sigma / sigma,
  };
}

const CONTOUR_STEPS = 48;

/**
 * The curve on which the log-likelihood is `drop` · N below its maximum, around a fit with mean 0 and
 * standard deviation 1. There μ² = σ²(1 + 2·drop − 2 log σ) − 1. The secant method finds the two
 * values of σ at which that is 0.
 */
export function likelihoodContour(drop: number): [mu: number, sigma: number][] {
  const muSquared = (logSigma: number): number => Math.exp(2 * logSigma) * (1 + 2 * (drop - logSigma)) - 1;
  const low = solveBySecant(muSquared, -drop, -5, 0);
  const high = solveBySecant((logSigma) => -muSquared(logSigma), drop, 0, 5);
  return times(CONTOUR_STEPS + 1, (i) => {
    const angle = (2 * Math.PI * i) / CONTOUR_STEPS;
    const logSigma = low + ((high - low) * (1 - Math.cos(angle))) / 2;
    return [Math.sign(Math.sin(angle)) * Math.sqrt(Math.max(0, muSquared(logSigma))), Math.exp(logSigma)];
  });
}
