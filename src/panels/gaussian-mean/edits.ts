// What the controls and handles do to the inputs. Each is one change, and so one undo step.

import { times } from '../../math/arrays';
import { gaussianFromInterval } from '../../math/bayes/priorFromInterval';
import type { Interval } from '../../math/distributions/distribution';
import { normalSample } from '../../math/random/normalSample';
import { roundTo } from '../../math/simplest';
import { columnOf, dataFrom, NO_DATA, rowCount, type Data } from '../../scenario/data';
import { withPoints } from '../../scenario/points';
import { numbersFor, type Intake } from '../intake';
import { meanToDrawFrom, spec, type Values } from './inputs';
import type { Model } from './model';

/** New data counts in full. */
export function withData(values: Values, data: Data): Partial<Values> {
  return {
    data,
    seen: null,
    drawn: 0,
    'sample-size': null,
    'sample-mean': null,
    'true-mean': meanToDrawFrom(data, values['true-mean']),
  };
}

export function seenPoints(data: Data, seen: number | null): Data {
  return seen === null ? data : dataFrom([columnOf(data).subarray(0, seen)], data.names);
}

/** Puts `points` in place of those seen so far. The ones that wait go on waiting. */
export function withSeenPoints(values: Values, points: Data): Partial<Values> {
  const waiting = columnOf(values.data).subarray(values.seen ?? rowCount(values.data));
  return waiting.length === 0
    ? { data: points, seen: null }
    : { data: withPoints(points, waiting), seen: rowCount(points) };
}

/**
 * Adds seeded points. Draw number i has its own random stream, so ten single draws equal one draw of ten,
 * and none is used twice.
 */
export function withDraws(values: Values, points: number): Partial<Values> {
  const { data, seen, sigma, seed, 'true-mean': mean } = values;
  const first = Math.max(values.drawn, rowCount(data));
  const draws = times(points, (i) => normalSample(1, mean, sigma, seed, first + i)[0]!);
  return { ...withSeenPoints(values, withPoints(seenPoints(data, seen), draws)), drawn: first + points };
}

/** The points give way to all that matters about them. */
export function withSummary({ n, mle }: Model): Partial<Values> {
  return { data: NO_DATA, seen: null, 'sample-size': n, 'sample-mean': roundTo(mle ?? 0, 15) };
}

export function withPriorInterval(interval: Interval, level: number): Partial<Values> {
  const { mean, sd } = gaussianFromInterval(interval, level);
  return { 'prior-mean': roundTo(mean, 15), 'prior-sd': roundTo(sd, 10) };
}

export function intake(values: Values): Intake<Values> {
  return numbersFor(spec.inputs.data, (data) => withData(values, data));
}
