import { clamp } from '../../math/arrays';
import { normalDensity, type Bell } from '../../math/distributions/gaussian';
import { resolved } from '../format';
import type { Tone } from '../tone';
import type { Range } from './axis';
import type { FunctionCurve, Tag } from './curve';
import { aroundPeak } from './sampleCurve';

// What the figures of one-dimensional Gaussians have in common.

export function bellCurve({ mean, sd }: Bell): Pick<FunctionCurve, 'f' | 'focus'> {
  return { f: (x) => normalDensity(x, mean, sd), focus: aroundPeak(mean, sd) };
}

export function reachOf({ mean, sd }: Bell, sds: number): Range {
  return [mean - sds * sd, mean + sds * sd];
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

/** The density at the highest point in view. */
export function heightIn([low, high]: Range, { mean, sd }: Bell): number {
  return normalDensity(clamp(mean, low, high), mean, sd);
}

/** A curve's label, unless its peak is off the chart. Then it gets a `signpost`. */
export function labelIn([low, high]: Range, { mean }: Bell, name: string): string | undefined {
  return mean >= low && mean <= high ? name : undefined;
}

/** Words at the chart's edge, at this height, that point the way to a peak beyond it. */
export function signpost(
  [low, high]: Range,
  { mean, sd }: Bell,
  name: string,
  tone: Tone,
  height: number,
): Tag | null {
  const text = `${name}: ${resolved(mean, sd, 1)}`;
  if (mean < low) return { at: [low, height], text: `← ${text}`, tone, isCentered: true };
  return mean > high ? { at: [high, height], text: `${text} →`, tone, isCentered: true } : null;
}
