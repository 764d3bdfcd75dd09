import { clamp } from '../../math/arrays';
import { density, type Distribution } from '../../math/distributions/distribution';
import { plotRange, standardDeviation } from '../../math/distributions/summaries';
import { resolved } from '../format';
import type { Tone } from '../tone';
import type { Range } from './axis';
import type { FunctionCurve, Tag } from './curve';
import { aroundPeak } from './sampleCurve';

// How any continuous distribution is framed, drawn and pointed to.

/** Where its figure is centered: the mode, or with none, the mean. */
export function peakOf(distribution: Distribution): number {
  return distribution.mode ?? distribution.mean ?? distribution.quantile(0.5);
}

/** The standard deviation, or where tails are too heavy for one, half the interquartile range. */
export function widthOf(distribution: Distribution): number {
  const sd = standardDeviation(distribution) ?? Infinity;
  return sd < Infinity ? sd : (distribution.quantile(0.75) - distribution.quantile(0.25)) / 2;
}

export function densityCurve(distribution: Distribution): Pick<FunctionCurve, 'f' | 'focus'> {
  return {
    f: (x) => density(distribution, x),
    focus: aroundPeak(peakOf(distribution), widthOf(distribution)),
  };
}

/** So many standard deviations either side of the mean, within the support. */
export function rangeAround(distribution: Distribution, sds: number): Range {
  const { mean, variance, support } = distribution;
  if (mean === null || !Number.isFinite(variance)) return plotRange(distribution);
  const half = sds * Math.sqrt(variance!);
  return [clamp(mean - half, ...support), clamp(mean + half, ...support)];
}

export function spanning(...ranges: readonly Range[]): Range {
  return [Math.min(...ranges.map(([low]) => low)), Math.max(...ranges.map(([, high]) => high))];
}

/** `core`, widened for each of `extras` that leaves it at least `share` of the width. */
export function widenedFor(core: Range, extras: readonly Range[], share: number): Range {
  return extras.reduce((range, extra) => {
    const [low, high] = spanning(range, extra);
    return core[1] - core[0] >= share * (high - low) ? [low, high] : range;
  }, core);
}

/**
 * The density at the highest point in view.
 * An infinite end is measured a little way in, and runs off the top.
 */
export function heightIn([low, high]: Range, distribution: Distribution): number {
  const inset = 0.02 * (high - low);
  const places = [clamp(peakOf(distribution), low, high), low + inset, high - inset];
  return Math.max(0, ...places.map((x) => density(distribution, x)).filter(Number.isFinite));
}

/** A curve's label, unless its peak is off the chart. Then it gets a `signpost`. */
export function labelIn([low, high]: Range, distribution: Distribution, name: string): string | undefined {
  const peak = peakOf(distribution);
  return peak >= low && peak <= high ? name : undefined;
}

/** Words at the chart's edge, at this height, that point the way to a peak beyond it. */
export function signpost(
  [low, high]: Range,
  distribution: Distribution,
  name: string,
  tone: Tone,
  height: number,
): Tag | null {
  const peak = peakOf(distribution);
  if (peak >= low && peak <= high) return null;
  const text = `${name}: ${resolved(peak, widthOf(distribution), 1)}`;
  return peak < low
    ? { at: [low, height], text: `← ${text}`, tone, isCentered: true }
    : { at: [high, height], text: `${text} →`, tone, isCentered: true };
}
