// What the controls and handles do to the inputs. Each is one change, and so one undo step.

import { sum } from '../../math/arrays';
import type { Interval } from '../../math/distributions/distribution';
import { roundTo } from '../../math/simplest';
import { columnOf, type Data } from '../../scenario/data';
import { limited } from '../../scenario/inputs';
import { grouped, Refusal } from '../../scenario/refusal';
import { GAMMA_PRIOR } from '../belief/gammaPrior';
import { numbersFor, type Intake } from '../intake';
import { spec, type Values } from './inputs';
import { RECORDINGS } from './recordings';
import { MAX_TIMED, timelineOf, timesAfter } from './timeline';

/** Totals, or a process, that the timeline's events did not come from. */
export function untimed(changes: Partial<Values>): Partial<Values> {
  return { ...changes, 'timed-from': null };
}

/**
 * Watches on, or goes back, to this time. A record of waits ends at an event, and so does a full timeline.
 */
export function watchedUntil(values: Values, until: number): Partial<Values> {
  const { from, untimed: before } = timelineOf(values);
  const times = timesAfter(values, from, until, MAX_TIMED);
  const endsAtEvent = RECORDINGS[values.observed].endsAtEvent || times.length === MAX_TIMED;
  return {
    events: before + times.length,
    exposure: endsAtEvent ? (times.at(-1) ?? from) : Math.max(from, until),
    'timed-from': from,
  };
}

/**
 * Watches for so many more units of exposure, or for waits, so many more events.
 * A crowded timeline starts anew, with a new seed.
 */
export function watchedOn(values: Values, more: number): Partial<Values> {
  const isCrowded = timelineOf(values).times.length > MAX_TIMED / 2;
  const start = isCrowded ? { ...values, seed: (values.seed + 1) % 2 ** 32, 'timed-from': null } : values;
  const { from, times } = timelineOf(start);
  const until = RECORDINGS[values.observed].endsAtEvent
    ? timesAfter(start, from, Infinity, times.length + more).at(-1)!
    : roundTo(values.exposure + more, 14);
  return { seed: start.seed, ...watchedUntil(start, until) };
}

/** Counts give their sum and their number, and waits their number and their sum. */
export function withColumn({ observed }: Values, data: Data): Partial<Values> {
  const column = columnOf(data);
  const recording = RECORDINGS[observed];
  const row = column.findIndex((value) => recording.fault(value) !== null);
  if (row >= 0)
    throw new Refusal(`Value ${grouped(row + 1)} is ${column[row]}, and no ${recording.fault(column[row]!)}`);
  const { events, exposure } = recording.totals(column.length, roundTo(sum(column), 13));
  const rate = limited(roundTo((events || 1) / (exposure || 1), 1), spec.inputs['true-rate']);
  return untimed({ events, exposure, 'true-rate': rate, 'event-name': '', 'unit-name': '' });
}

export function withPriorInterval(interval: Interval, level: number): Partial<Values> {
  const [shape, rate] = GAMMA_PRIOR.fromInterval(interval, level);
  return { shape, rate };
}

export function intake(values: Values): Intake<Values> {
  return numbersFor({ minColumns: 1, maxColumns: 1 }, (data) => withColumn(values, data));
}
