// Where the main figure's axes and bars go.

import { tickStep } from 'd3-array';
import { times } from '../../math/arrays';
import { density, type Distribution, type Interval } from '../../math/distributions/distribution';
import { orderStatistics, type Tally } from '../../math/distributions/fit/tally';
import { memoByObject } from '../../math/memo';
import type { Histogram } from '../../math/summaries/histogram';
import { niceRange, padded } from '../../ui/chart/axis';
import type { Model } from './model';

/** More whole numbers than this are drawn as a curve. */
const MAX_BARS = 150;

export function hasFewValues([from, to]: Interval): boolean {
  return to - from <= MAX_BARS + 2;
}

/** The data without its few wildest values, which would squeeze the rest into one bar. */
const bulkOf = memoByObject((data: Tally): number[] => {
  const skipped = Math.floor(data.size / 500);
  return orderStatistics(data, [skipped, data.size - 1 - skipped]);
});

/** Covers the distribution, its pin and the data, and the ends of the range unless they are far away. */
export function domainOf(
  { frame, distribution, data, low, high }: Model,
  pinned: Model | undefined,
): Interval {
  const shown = [...frame, ...(pinned?.frame ?? []), ...(data ? bulkOf(data.tally) : [])];
  const [nearFrom, nearTo] = padded([Math.min(...shown), Math.max(...shown)], 1.5);
  const ends = [low, high].filter((end) => end >= nearFrom && end <= nearTo);
  const [from, to] = [Math.min(...shown, ...ends), Math.max(...shown, ...ends)];
  if (distribution.isDiscrete && to - from < MAX_BARS) return [Math.floor(from) - 0.7, Math.ceil(to) + 0.7];
  // A density that is flat to its ends needs room beside them.
  return distribution.mode === null ? padded([from, to], 0.1) : niceRange(from, to, 12);
}

/** The height that shows a distribution. A density that is infinite at an end runs off the top. */
export function peakOf(distribution: Distribution, [from, to]: Interval): number {
  const { mode, support, isDiscrete } = distribution;
  const inset = isDiscrete ? 0 : (to - from) / 60;
  const atMode = density(distribution, mode ?? support[0]);
  const beside = [support[0] + inset, support[1] - inset].map((x) => density(distribution, x));
  // A peak that is only just inside the support, as a wide log-normal's is, counts as a pole.
  // It may even round to the end.
  const isPole =
    atMode === Infinity ||
    (!isDiscrete &&
      mode !== null &&
      mode > support[0] &&
      mode - support[0] < inset / 20 &&
      beside[0]! > 1e-3 / inset);
  return Math.min(1e300, isPole ? Math.max(...beside) : atMode || beside[0]!);
}

/** What was seen: the data, or the drawn sample. */
export interface Observed {
  readonly cdf: (x: number) => number;
  readonly size: number;
  /** The step that its values are rounded to, or 0. */
  readonly grain: number;
  readonly label: string;
}

/** The least gap between values, if most of them are tied, as rounded measurements are. */
export const grainOf = memoByObject(({ values, size }: Tally): number => {
  const isRounded = values.length > 1 && values.length <= size / 2;
  return isRounded
    ? values.reduce((least, x, i) => (i ? Math.min(least, x - values[i - 1]!) : least), Infinity)
    : 0;
});

/**
 * The heights of bars over the visible range.
 * Each spans a whole number of grains, or the bars would form a comb.
 */
export function histogramOf(
  { cdf, size, grain }: Observed,
  [from, to]: Interval,
  isDiscrete: boolean,
): Histogram {
  const wanted = Math.min(60, Math.max(12, 4 * Math.cbrt(size)));
  const [round, unit] = [tickStep(from, to, wanted), isDiscrete ? 1 : grain];
  const inGrains = unit > round / 20 ? Math.ceil(round / unit - 1e-6) * unit : round;
  const binWidth = isDiscrete && hasFewValues([from, to]) ? 1 : inGrains;
  const low = isDiscrete ? Math.ceil(from) - 0.5 : Math.floor(from / binWidth) * binWidth;
  const count = Math.min(2 * MAX_BARS, Math.ceil((to - low) / binWidth));
  // Each bar holds its left edge, so that rounded data, which falls on the edges, is shared out evenly.
  const shares = times(count + 1, (i) => cdf(low + (i === count ? i + 1e-9 : i - 1e-9) * binWidth));
  return { low, binWidth, densities: times(count, (i) => (shares[i + 1]! - shares[i]!) / binWidth) };
}

/** The whole numbers in view. */
export function wholeNumbersIn([from, to]: Interval): number[] {
  return times(Math.floor(to) - Math.ceil(from) + 1, (i) => Math.ceil(from) + i);
}
