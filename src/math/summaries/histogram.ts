export interface Histogram {
  low: number;
  binWidth: number;
  /** Scaled so that the bars' area is the share of the values that they hold, as under a density. */
  densities: number[];
}

/** Equal bins from `low` to `high`, both included. Values outside still count toward the total. */
export function histogram(values: Float64Array, low: number, high: number, bins: number): Histogram {
  const binWidth = (high - low) / bins;
  const counts = new Float64Array(bins);
  for (let i = 0; i < values.length; i++) {
    const value = values[i]!;
    if (value >= low && value <= high) counts[Math.min(bins - 1, Math.floor((value - low) / binWidth))]!++;
  }
  return {
    low,
    binWidth,
    densities: Array.from(counts, (count) => (count ? count / values.length / binWidth : 0)),
  };
}
