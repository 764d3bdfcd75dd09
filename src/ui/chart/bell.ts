import { normalDensity } from '../../math/normal';
import { resolved, short } from '../format';
import type { Range } from './axis';
import type { FunctionCurve } from './Curves';
import { aroundPeak } from './sampleCurve';

// What the figures of one-dimensional Gaussians have in common.

export interface Bell {
  readonly mean: number;
  readonly sd: number;
}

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
  return normalDensity(Math.min(high, Math.max(low, mean)), mean, sd);
}

/** A curve's label, which points the way to a peak that is off the chart. */
export function labelIn(
  [low, high]: Range,
  { mean, sd }: Bell,
  name: string,
): { label: string; labelNear?: number } {
  if (mean >= low && mean <= high) return { label: name };
  const text = `${name}, at ${sd > Math.abs(mean) ? short(mean) : resolved(mean, sd)}`;
  return mean < low ? { label: `← ${text}`, labelNear: low } : { label: `${text} →`, labelNear: high };
}
