import type { Interval } from '../distributions/distribution';
import { gamma } from '../distributions/gamma';
import { gaussian } from '../distributions/gaussian';
import { equalTailedInterval } from '../distributions/summaries';
import { solveBySecant } from '../special/solve';
import { LOG_SHAPES } from './betaFromInterval';

// "I am 90% sure that it lies between 0.2 and 0.4" names a prior: the one with that equal-tailed interval.

/** The mean is the middle, and the half-width is z standard deviations. */
export function gaussianFromInterval([low, high]: Interval, level: number): { mean: number; sd: number } {
  const z = gaussian(0, 1).upperQuantile((1 - level) / 2);
  return { mean: (low + high) / 2, sd: (high - low) / (2 * z) };
}

/**
 * The rate only stretches a Gamma, so the ratio of the two ends fixes the shape,
 * and then either end fixes the rate.
 */
export function gammaFromInterval([low, high]: Interval, level: number): { shape: number; rate: number } {
  const endsAt = (logShape: number): Interval => equalTailedInterval(gamma(Math.exp(logShape), 1), level);
  const narrowness = (logShape: number): number => {
    const [from, to] = endsAt(logShape);
    return Math.log(Math.log(high / low) / Math.log(to / from));
  };
  const logShape = solveBySecant(narrowness, 1, ...LOG_SHAPES);
  return { shape: Math.exp(logShape), rate: endsAt(logShape)[1] / high };
}
