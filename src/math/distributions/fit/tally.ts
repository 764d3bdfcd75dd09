import { bisectRight, cumsum } from 'd3-array';
import type { Distribution } from '../distribution';

/** Data as its distinct values, in increasing order, and how often each occurs. */
export interface Tally {
  readonly values: Float64Array;
  readonly counts: Float64Array;
  /** The number of observations. */
  readonly size: number;
  readonly least: number;
  readonly greatest: number;
}

/** The tally of one or more numbers. */
export function tally(data: ArrayLike<number>): Tally {
  const values = new Float64Array(data).sort();
  const counts = new Float64Array(values.length);
  let last = 0;
  for (let i = 0; i < values.length; i++) {
    if (values[i] !== values[last]) values[++last] = values[i]!;
    counts[last]!++;
  }
  const [least, greatest] = [values[0]!, values[last]!];
  return {
    values: values.subarray(0, last + 1),
    counts: counts.subarray(0, last + 1),
    size: data.length,
    least,
    greatest,
  };
}

/** (1 / N) Σ f(x), over the observations. */
export function averageOf({ values, counts, size }: Tally, f: (x: number) => number): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += counts[i]! * f(values[i]!);
  return total / size;
}

/** The mean, and the variance that divides by N. Both are summed about a value in the data, to keep their digits. */
export function moments({ values, counts, size }: Tally): { mean: number; variance: number } {
  const center = values[values.length >> 1]!;
  let [total, squares] = [0, 0];
  for (let i = 0; i < values.length; i++) {
    const gap = values[i]! - center;
    total += counts[i]! * gap;
    squares += counts[i]! * gap * gap;
  }
  return { mean: center + total / size, variance: squares / size - (total / size) ** 2 };
}

/** The same observations after a function that keeps or reverses their order. */
export function transformed(data: Tally, f: (x: number) => number): Tally {
  const values = new Float64Array(data.values.length);
  for (let i = 0; i < values.length; i++) values[i] = f(data.values[i]!);
  const ends = [f(data.least), f(data.greatest)];
  return { ...data, values, least: Math.min(...ends), greatest: Math.max(...ends) };
}

/** The observations with these ranks, which count from 0 and do not decrease. */
export function orderStatistics({ values, counts }: Tally, ranks: readonly number[]): number[] {
  let [index, passed] = [0, counts[0]!];
  return ranks.map((rank) => {
    while (passed <= rank) passed += counts[++index]!;
    return values[index]!;
  });
}

/** The middle observation, or the point halfway between the middle two. */
export function median(data: Tally): number {
  const [low, high] = orderStatistics(data, [(data.size - 1) >> 1, data.size >> 1]);
  return (low! + high!) / 2;
}

/** Σ log p(x), over the observations. */
export function logLikelihood(distribution: Distribution, data: Tally): number {
  return data.size * averageOf(data, (x) => distribution.logDensity(x));
}

/** The empirical distribution function: the share of the observations that are at or below x. */
export function empiricalCdf({ values, counts, size }: Tally): (x: number) => number {
  const running = cumsum(counts);
  return (x) => (running[bisectRight(values, x) - 1] ?? 0) / size;
}
