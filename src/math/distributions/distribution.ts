import type { Random } from '../random/random';

export type Interval = readonly [low: number, high: number];

/** The probability on each side of a point. Each keeps its own digits, which 1 minus the other would lose. */
export interface Tails {
  /** P(X ≤ x). */
  readonly below: number;
  /** P(X > x). */
  readonly above: number;
}

/**
 * One distribution on the number line, with its parameters filled in: `beta(2, 5)`, `poisson(3)`.
 * Intervals, highest-density regions and figures are written once, on this interface.
 */
export interface Distribution {
  /** All of its probability is on whole numbers. Its density is then a mass, P(X = x). */
  readonly isDiscrete: boolean;
  /** The least and the greatest value, which may be infinite. */
  readonly support: Interval;
  /** Infinite or undefined (null) where the tails are too heavy. */
  readonly mean: number | null;
  readonly variance: number | null;
  /** The most probable value. Null where the density is flat, or infinite at both ends. */
  readonly mode: number | null;
  /** The least probable value of a density shaped like a U. */
  readonly antimode?: number;
  /** log p(x), which is −∞ outside the support. */
  logDensity(x: number): number;
  tails(x: number): Tails;
  /** The least x with P(X ≤ x) ≥ `below`. */
  quantile(below: number): number;
  /**
   * The least x with P(X > x) ≤ `above`. It is `quantile(1 − above)`, with its digits kept far into the tail.
   */
  upperQuantile(above: number): number;
  /**
   * log p at `upperQuantile(above)`, for a family whose quantiles round to its upper end while
   * the density still changes.
   */
  logDensityAtUpperQuantile?(above: number): number;
  draw(random: Random): number;
}

/** p(x) = exp(log p(x)): the density, or the mass of a discrete distribution. */
export function density(distribution: Distribution, x: number): number {
  return Math.exp(distribution.logDensity(x));
}
