import { memoByObject } from '../memo';

/**
 * All that a Gaussian needs to know about a column, and its extent. With no values, all but the extent are 0.
 */
export interface Moments {
  n: number;
  mean: number;
  /** What rounding left out of `mean`. It matters where the values differ only in their last digits. */
  meanRest: number;
  /** Σ(x − mean)². */
  squares: number;
  min: number;
  max: number;
}

/**
 * The corrected two-pass algorithm. The one-pass Σx² − N·mean² is right on paper,
 * but gives 0 for 10⁹ + {0, 1, 2}, because the squares swallow the differences.
 */
export const momentsOf = memoByObject((values: Float64Array): Moments => {
  const n = values.length;
  let [total, min, max] = [0, Infinity, -Infinity];
  for (let i = 0; i < n; i++) {
    const value = values[i]!;
    total += value - values[0]!;
    if (value < min) min = value;
    if (value > max) max = value;
  }
  if (n === 0) return { n, mean: 0, meanRest: 0, squares: 0, min, max };

  const rough = values[0]! + total / n;
  let [drift, squares] = [0, 0];
  for (let i = 0; i < n; i++) {
    const deviation = values[i]! - rough;
    drift += deviation;
    squares += deviation * deviation;
  }
  const mean = rough + drift / n;
  return {
    n,
    mean,
    meanRest: rough - mean + drift / n,
    squares: Math.max(0, squares - (drift * drift) / n),
    min,
    max,
  };
});
