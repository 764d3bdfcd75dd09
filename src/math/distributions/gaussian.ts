import erfcinv from '@stdlib/math-base-special-erfcinv';
import { LOG_TWO_PI } from '../special/stirling';

/** A Gaussian in one dimension. */
export interface Bell {
  readonly mean: number;
  readonly sd: number;
}

export function normalLogDensity(x: number, mean: number, sd: number): number {
  const z = (x - mean) / sd;
  return -(z * z + LOG_TWO_PI) / 2 - Math.log(sd);
}

export function normalDensity(x: number, mean: number, sd: number): number {
  return Math.exp(normalLogDensity(x, mean, sd));
}

/** How many standard deviations either side of the mean hold probability `level`: 1.96 for 0.95. */
export function normalReach(level: number): number {
  return Math.SQRT2 * erfcinv(1 - level);
}
