import { studentT } from '../distributions/studentT';
import type { Batch } from './sampler';

/** So many of the first intervals are kept, to be drawn. */
export const KEPT_INTERVALS = 100;

/** x̄ ± t s / √N. */
export interface TInterval {
  mean: number;
  margin: number;
  holds: boolean;
}

/** How many samples' t intervals hold the mean of the population. */
export interface Coverage {
  held: number;
  first: TInterval[];
}

/** The t that leaves (1 − level) / 2 in each tail of Student's distribution with N − 1 degrees of freedom. */
export function tMultiplier(level: number, n: number): number {
  return studentT(n - 1, 0, 1).upperQuantile((1 - level) / 2);
}

/**
 * Counts finished samples. |x̄ − μ| ≤ t s / √N is tested squared, as (Σx − Nμ)² (N − 1) ≤ t² (N Σx² − (Σx)²).
 */
export function countIntervals(coverage: Coverage, batch: Batch, n: number, center: number, t: number): void {
  const { length, sumsX, sumsXX } = batch;
  const toKeep = KEPT_INTERVALS - coverage.first.length;
  let held = 0;
  for (let i = 0; i < length; i++) {
    const sumX = sumsX[i]!;
    const bound = t * t * (n * sumsXX[i]! - sumX * sumX);
    const miss = sumX - n * center;
    const holds = miss * miss * (n - 1) <= bound;
    held += Number(holds);
    if (i < toKeep)
      coverage.first.push({ mean: sumX / n, margin: Math.sqrt(Math.max(0, bound) / (n - 1)) / n, holds });
  }
  coverage.held += held;
}
