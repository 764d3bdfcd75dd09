import { beta } from '../distributions/beta';
import type { Interval } from '../distributions/distribution';
import { solveBySecant } from '../special/solve';

/** Shapes are sought as logarithms, from 10⁻⁴ to 10⁸. */
export const LOG_SHAPES = [Math.log(1e-4), Math.log(1e8)] as const;

/**
 * The Beta with this equal-tailed interval, by two nested searches. For any a, one b puts the right tail
 * above `high`. Along those pairs, a larger a makes the density narrower, and so leaves less below `low`.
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
  // The search starts from a Gaussian with that interval, whose z is near enough by Tukey's λ = 0.14.
  const z = 4.91 * (((1 + level) / 2) ** 0.14 - ((1 - level) / 2) ** 0.14);
  const [mean, sd] = [(low + high) / 2, (high - low) / (2 * z)];
  const a = Math.exp(solveBySecant(shortfall, Math.log((mean * mean * (1 - mean)) / sd ** 2), ...LOG_SHAPES));
  return { a, b: partnerOf(a) };
}
