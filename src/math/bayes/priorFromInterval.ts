import { beta } from '../distributions/beta';
import type { Interval } from '../distributions/distribution';
import { gamma } from '../distributions/gamma';
import { gaussian } from '../distributions/gaussian';
import { equalTailedInterval } from '../distributions/summaries';
import { solveBySecant } from '../special/solve';

// "I am 90% sure that it lies between 0.2 and 0.4" names a prior: the one with that equal-tailed interval.

/** Shapes are sought as logarithms, from 10⁻⁴ to 10⁸. */
const LOG_SHAPES = [Math.log(1e-4), Math.log(1e8)] as const;

/** The mean is the middle, and the half-width is z standard deviations. */
export function gaussianFromInterval([low, high]: Interval, level: number): { mean: number; sd: number } {
  const z = gaussian(0, 1).upperQuantile((1 - level) / 2);
  return { mean: (low + high) / 2, sd: (high - low) / (2 * z) };
}

/** The rate only stretches a Gamma, so the ratio of the two ends fixes the shape, and then either end fixes the rate. */
export function gammaFromInterval([low, high]: Interval, level: number): { shape: number; rate: number } {
  const endsAt = (logShape: number): Interval => equalTailedInterval(gamma(Math.exp(logShape), 1), level);
  const narrowness = (logShape: number): number => {
    const [from, to] = endsAt(logShape);
    return Math.log(Math.log(high / low) / Math.log(to / from));
  };
  const logShape = solveBySecant(narrowness, 1, ...LOG_SHAPES);
  return { shape: Math.exp(logShape), rate: endsAt(logShape)[1] / high };
}

/**
 * Two nested searches. For any a, one b puts the right tail above `high`. Along those pairs, a larger a makes
 * the density narrower, and so leaves less below `low`.
 */
export function betaFromInterval([low, high]: Interval, level: number): { a: number; b: number } {
  const logTail = Math.log((1 - level) / 2);
  const partnerOf = (a: number): number =>
    Math.exp(
      solveBySecant(
        (logB) => logTail - Math.log(beta(a, Math.exp(logB)).tails(high).above),
        Math.log((a * (1 - high)) / high + 1),
        ...LOG_SHAPES,
      ),
    );
  const shortfall = (logA: number): number =>
    logTail - Math.log(beta(Math.exp(logA), partnerOf(Math.exp(logA))).tails(low).below);
  const { mean, sd } = gaussianFromInterval([low, high], level);
  const a = Math.exp(solveBySecant(shortfall, Math.log((mean * mean * (1 - mean)) / sd ** 2), ...LOG_SHAPES));
  return { a, b: partnerOf(a) };
}
