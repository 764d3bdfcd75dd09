import { arrivalTimes } from '../../math/random/arrivals';
import { roundTo } from '../../math/simplest';
import type { Values } from './inputs';

/** Past this many, events are only counted. */
export const MAX_TIMED = 500;

/**
 * Up to `from` only the total is known.
 * After it, the seeded process was watched, and each event has its time.
 */
export interface Timeline {
  readonly from: number;
  readonly untimed: number;
  readonly times: readonly number[];
}

export function timesAfter(
  { seed, 'true-rate': rate }: Values,
  from: number,
  until: number,
  most: number,
): number[] {
  const times = arrivalTimes(rate, seed, 1.000001 * (until - from), most);
  return times.map((time) => roundTo(from + time, 14)).filter((time) => time <= until);
}

export function timelineOf(values: Values): Timeline {
  const { events, exposure, 'timed-from': from } = values;
  const times = from !== null && from <= exposure ? timesAfter(values, from, exposure, MAX_TIMED + 1) : null;
  const fits = times && times.length <= Math.min(events, MAX_TIMED) && (from! > 0 || times.length === events);
  return fits
    ? { from: from!, untimed: events - times.length, times }
    : { from: exposure, untimed: events, times: [] };
}
