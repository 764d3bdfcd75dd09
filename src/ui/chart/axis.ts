import { tickStep } from 'd3-array';
import { times } from '../../math/arrays';
import { short } from '../format';

export type Range = readonly [low: number, high: number];
export type Point = readonly [x: number, y: number];

export interface Axis {
  /** Held still during a drag. Make it with `niceRange`, so that it changes seldom. */
  domain: Range;
  label?: string;
  log?: boolean;
  /** By default, round numbers that suit the length. An empty list hides the scale. */
  ticks?: readonly number[];
  /** Keeps the default ticks to whole numbers. */
  whole?: boolean;
  format?: (value: number) => string;
}

/** From a value to a pixel and back. */
export interface Scale {
  (value: number): number;
  invert(pixel: number): number;
  domain: Range;
  format(value: number): string;
}

/** A range of round numbers that covers `low` to `high`, with a width even where they are equal. */
export function niceRange(low: number, high: number, steps = 6): Range {
  if (!(high >= low) || !Number.isFinite(high - low)) return [0, 1];
  const size = Math.max(Math.abs(low), Math.abs(high));
  const slack =
    high === low ? Math.max(Math.min(size, 1) || 1, size * 1e-6) : Math.max(0, size * 1e-14 - (high - low));
  const step = tickStep(low - slack, high + slack, steps);
  if (!(step > 0) || !Number.isFinite(step)) return [low - 1e-300, high + 1e-300];
  return [Math.floor((low - slack) / step + 1e-9) * step, Math.ceil((high + slack) / step - 1e-9) * step];
}

/** The same, cut off at the `limits` that the quantity has. */
export function niceWithin([least, greatest]: Range, range: Range, steps?: number): Range {
  const [low, high] = niceRange(...range, steps);
  return [Math.max(least, low), Math.min(greatest, high)];
}

/** The range widened by `share` of its width on each side. */
export function padded([low, high]: Range, share: number): Range {
  return [low - share * (high - low), high + share * (high - low)];
}

export function makeScale(axis: Axis, [from, to]: Range): Scale {
  const [forward, back] = axis.log ? [Math.log, Math.exp] : [Number, Number];
  const [low, high] = axis.domain;
  const [start, span] = [forward(low), forward(high) - forward(low)];
  const digits = axis.log
    ? 3
    : Math.ceil(Math.log10(Math.max(Math.abs(low), Math.abs(high)) / (high - low))) + 3;
  return Object.assign((value: number) => from + ((forward(value) - start) / span) * (to - from), {
    invert: (pixel: number) => back(start + ((pixel - from) / (to - from)) * span),
    domain: axis.domain,
    format: axis.format ?? ((value: number) => short(value, Math.min(16, Math.max(3, digits || 3)))),
  });
}

function roundValues({ domain: [low, high], log, whole }: Axis, most: number): number[] {
  const [from, to] = log ? [Math.log10(low), Math.log10(high)] : [low, high];
  if (log && to - from < 2) {
    const candidates = times(9, (i) => [1, 2, 5][i % 3]! * 10 ** (Math.floor(from) + Math.floor(i / 3)));
    const inside = candidates.filter((value) => value >= low * 0.999999 && value <= high * 1.000001);
    if (inside.length >= 2 && inside.length <= most + 1) return inside;
    if (to - from < 1) return roundValues({ domain: [low, high], whole }, most);
  }
  const step = Math.max(log || whole ? 1 : 0, tickStep(from, to, most));
  const [first, last] = [Math.ceil(from / step - 1e-9), Math.floor(to / step + 1e-9)];
  return times(Math.min(last - first + 1, 50), (i) =>
    log ? 10 ** ((first + i) * step) : (first + i) * step,
  );
}

export interface Tick {
  /** From 0 at the start of the axis to 1 at its end. */
  at: number;
  text: string;
}

/** As many ticks as fit in `length` pixels, where `room` gives the pixels that a label needs. */
export function ticksOf(axis: Axis, length: number, room: (text: string) => number): Tick[] {
  const scale = makeScale(axis, [0, 1]);
  const label = (values: readonly number[]): Tick[] =>
    values
      .map((value) => ({ at: Math.round(scale(value) * 1e5) / 1e5, text: scale.format(value) }))
      .filter(({ at }) => at >= 0 && at <= 1);
  if (axis.ticks) return label(axis.ticks);
  const fits = (ticks: Tick[]): boolean =>
    ticks.every(
      (tick, i) =>
        i === 0 || (tick.at - ticks[i - 1]!.at) * length >= (room(tick.text) + room(ticks[i - 1]!.text)) / 2,
    );
  let ticks: Tick[] = [];
  for (const most of [length > 500 ? 7 : 5, 4, 3, 2, 1]) {
    ticks = label(roundValues(axis, most));
    if (fits(ticks)) return ticks;
  }
  return ticks.slice(0, 1);
}
