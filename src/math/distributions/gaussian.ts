import erfc from '@stdlib/math-base-special-erfc';
import erfcinv from '@stdlib/math-base-special-erfcinv';
import { LOG_TWO_PI } from '../special/stirling';
import { continuous } from './define';
import type { Distribution } from './distribution';

/** A Gaussian in one dimension. */
export interface Bell {
  readonly mean: number;
  readonly sd: number;
}

/** The log density alone, for loops in which the mean or the spread changes at every call. */
export function normalLogDensity(x: number, mean: number, sd: number): number {
  const z = (x - mean) / sd;
  return -(z * z + LOG_TWO_PI) / 2 - Math.log(sd);
}

/** N(x | μ, σ²), as the exponential of its log. */
export function normalDensity(x: number, mean: number, sd: number): number {
  return Math.exp(normalLogDensity(x, mean, sd));
}

/** p(x) = exp(−z² / 2) / (σ √(2π)), where z = (x − μ) / σ. */
export function gaussian(mean: number, sd: number): Distribution {
  const logPeak = -LOG_TWO_PI / 2 - Math.log(sd);
  const width = Math.SQRT2 * sd;
  return continuous({
    support: [-Infinity, Infinity],
    mean,
    variance: sd * sd,
    mode: mean,
    logDensity(x) {
      const z = (x - mean) / sd;
      return logPeak - (z * z) / 2;
    },
    tails: (x) => ({ below: erfc((mean - x) / width) / 2, above: erfc((x - mean) / width) / 2 }),
    quantile: (below) => mean - width * erfcinv(2 * below),
    upperQuantile: (above) => mean + width * erfcinv(2 * above),
  });
}
