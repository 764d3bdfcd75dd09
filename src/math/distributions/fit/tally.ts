import { bisectRight } from 'd3-array';
import { memoByObject } from '../../memo';
import { radixSorted } from '../../summaries/radixSort';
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
  const values = radixSorted(data);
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

/** A column is sorted once. */
export const tallyOf = memoByObject((column: Float64Array) => tally(column));

/** (1 / N) Σ f(x) over the observations, with one call of f for each distinct value. */
export function weightedAverage({ values, counts, size }: Tally, f: (x: number) => number): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += counts[i]! * f(values[i]!);
  return total / size;
}

/** The observations with these ranks, which count from 0 and do not decrease. */
export function orderStatistics({ values, counts }: Tally, ranks: readonly number[]): number[] {
  let [index, passed] = [0, counts[0]!];
  return ranks.map((rank) => {
    while (passed <= rank) passed += counts[++index]!;
    return values[index]!;
  });
}

/** Σ log p(x), over the observations. */
export function logLikelihood(distribution: Distribution, data: Tally): number {
  return data.size * weightedAverage(data, (x) => distribution.logDensity(x));
}

/** The empirical distribution function: the share of the observations that are at or below x. */
export function empiricalCdf({ values, counts, size }: Tally): (x: number) => number {
  const running = counts.slice();
  for (let i = 1; i < running.length; i++) running[i]! += running[i - 1]!;
  return (x) => (running[bisectRight(values, x) - 1] ?? 0) / size;
}
