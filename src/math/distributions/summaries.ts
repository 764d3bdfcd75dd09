import { sum, times } from '../arrays';
import { logistic, logit } from '../special/logistic';
import { solveBySecant } from '../special/solve';
import { density, type Distribution, type Interval } from './distribution';

/** The square root of the variance: infinite or undefined (null) where that is. */
export function standardDeviation({ variance }: Distribution): number | null {
  return variance === null ? null : Math.sqrt(variance);
}

/** The nodes and weights of five-point Gauss–Legendre quadrature on [−1, 1]. */
const GAUSS_LEGENDRE = [
  [0, 128 / 225],
  [0.5384693101056831, 0.4786286704993665],
  [-0.5384693101056831, 0.4786286704993665],
  [0.906179845938664, 0.2369268850561891],
  [-0.906179845938664, 0.2369268850561891],
] as const;

/**
 * P(low ≤ X ≤ high), as a difference of the smaller tails,
 * so that it keeps its digits far out on either side.
 */
export function probabilityBetween(distribution: Distribution, low: number, high: number): number {
  const from = distribution.isDiscrete ? Math.ceil(low) - 1 : low;
  if (from >= (distribution.isDiscrete ? Math.floor(high) : high)) return 0;
  const [left, right] = [distribution.tails(from), distribution.tails(high)];
  const larger = Math.min(left.above, right.below);
  const difference = larger - (left.above < right.below ? right.above : left.below);
  // The tails of a very narrow range agree in too many digits, so there the density is summed or integrated.
  if (difference > 1e-4 * larger || larger < 1e-300)
    return larger === 0 ? 0 : Math.max(difference, Number.MIN_VALUE);
  if (distribution.isDiscrete) {
    const count = Math.floor(high) - from;
    return count > 1e4 ? difference : sum(times(count, (i) => density(distribution, from + 1 + i)));
  }
  const [middle, half] = [(low + high) / 2, (high - low) / 2];
  return (
    half * sum(GAUSS_LEGENDRE.map(([node, weight]) => weight * density(distribution, middle + node * half)))
  );
}

/**
 * The interval that leaves out probability (1 − level) / 2 on each side, or at most that if it is discrete.
 */
export function equalTailedInterval(distribution: Distribution, level: number): Interval {
  const tail = (1 - level) / 2;
  return [distribution.quantile(tail), distribution.upperQuantile(tail)];
}

/**
 * The smallest region that holds probability `level` of a continuous distribution: one interval,
 * two for a U shape, and none for a flat density, where every region of that length is as good as any other.
 */
export function highestDensityRegion(distribution: Distribution, level: number): Interval[] {
  const { mode, antimode, support } = distribution;
  const [least, greatest] = support;
  if (mode === least) return [[least, distribution.upperQuantile(1 - level)]];
  if (mode === greatest) return [[distribution.quantile(1 - level), greatest]];
  if (mode !== null) return [equalDensityCuts(distribution, 1 - level, mode)];
  if (antimode === undefined) return [];
  const [left, right] = equalDensityCuts(distribution, level, antimode);
  return [
    [least, left],
    [right, greatest],
  ];
}

/** Beyond these log-odds, a tail's share underflows. */
const SPLIT_LIMIT = 720;

/**
 * Two points of equal density with probability `outside` beyond them. The search is over the log-odds
 * of how that probability is split: moving some to the left tail moves the left point toward the
 * turn, and the right one away.
 */
function equalDensityCuts(distribution: Distribution, outside: number, turn: number): Interval {
  const leftAt = (split: number): number => distribution.quantile(outside * logistic(split));
  const imbalance = (split: number): number => {
    const above = outside * logistic(-split);
    const right =
      distribution.logDensityAtUpperQuantile?.(above) ??
      distribution.logDensity(distribution.upperQuantile(above));
    return (turn === distribution.mode ? 1 : -1) * (distribution.logDensity(leftAt(split)) - right);
  };
  // Neither point may pass the turn, which bounds the split.
  const { below, above } = distribution.tails(turn);
  const bound = (room: number): number => (room < outside ? logit(room / outside) : SPLIT_LIMIT);
  const split = solveBySecant(imbalance, 0, -bound(above), bound(below));
  return [leftAt(split), distribution.upperQuantile(outside * logistic(-split))];
}

/** A Gaussian has this much beyond 3.5 standard deviations on each side. */
const FRAME_TAIL = 2.3e-4;
/** How many interquartile ranges a figure follows a heavy tail beyond its quartile. */
const FRAME_SPREADS = 5;

/**
 * The range that shows a distribution in a figure: nearly all of it, but not so much of a heavy tail that
 * the body becomes a spike. It runs to an end of the support that is near. It is a single point only if
 * all but a sliver is there.
 */
export function plotRange(distribution: Distribution): Interval {
  const [least, greatest] = distribution.support;
  let [low, high] = equalTailedInterval(distribution, 1 - 2 * FRAME_TAIL);
  const [first, third] = equalTailedInterval(distribution, 0.5);
  // With a pole at an end, the quartiles huddle there and say nothing of the tail.
  // The spread, if finite, does.
  const sd = standardDeviation(distribution) ?? Infinity;
  const hasPole = distribution.mode === null || distribution.mode === least || distribution.mode === greatest;
  const spread = Math.max(third - first, hasPole && sd < Infinity ? sd : 0, distribution.isDiscrete ? 1 : 0);
  low = Math.max(low, first - FRAME_SPREADS * spread, -1e300);
  high = Math.min(high, third + FRAME_SPREADS * spread, 1e300);
  const near = (high - low) / 4;
  return [low - least <= near ? least : Math.min(low, high), greatest - high <= near ? greatest : high];
}

/** P(X < low) + P(X > high): what `probabilityBetween` leaves, with its own digits. */
export function probabilityOutside(distribution: Distribution, low: number, high: number): number {
  const before = distribution.isDiscrete ? Math.ceil(low) - 1 : low;
  return Math.min(1, distribution.tails(before).below + distribution.tails(high).above);
}
