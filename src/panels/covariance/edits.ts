// What the controls and handles do to the inputs. Each is one change, and so one undo step.

import { clamp } from '../../math/arrays';
import { correlationOf, covarianceFrom, type Pair } from '../../math/gaussian/bivariate';
import { roundTo, simplestBetween } from '../../math/simplest';
import { dataFrom, NO_DATA, type Data } from '../../scenario/data';
import { numbersFor, type Intake } from '../intake';
import { framingOf, MAX_VARIANCE, MIN_VARIANCE, spec, type Values } from './inputs';
import { passesOver, type Model } from './model';

export function withShape(sd1: number, sd2: number, correlation: number): Partial<Values> {
  const { xx, xy, yy } = covarianceFrom(sd1, sd2, correlation);
  const variance = (value: number): number => clamp(roundTo(value, 15), MIN_VARIANCE, MAX_VARIANCE);
  return { cov: [variance(xx), roundTo(xy, 15), roundTo(xy, 15), variance(yy)] };
}

/**
 * The Gaussian with one axis along the unit vector given, and these standard deviations along and across it.
 */
export function withAxis([cos, sin]: Pair, along: number, across: number): Partial<Values> {
  const [xx, yy] = [(along * cos) ** 2 + (across * sin) ** 2, (along * sin) ** 2 + (across * cos) ** 2];
  const rho = correlationOf({ xx, xy: (along ** 2 - across ** 2) * cos * sin, yy });
  // The width of a thin ellipse lies in the digits of 1 − |ρ|, so those are the ones to keep.
  const slack = Math.max(1e-9, roundTo(1 - Math.abs(rho), 3));
  return withShape(roundTo(Math.sqrt(xx), 4), roundTo(Math.sqrt(yy), 4), Math.sign(rho) * (1 - slack));
}

export function withData(data: Data, pair: readonly number[] = spec.inputs.pair.initial): Partial<Values> {
  return { data, pair, ...framingOf(data, pair) };
}

/** Choosing the column that is on the other axis swaps the two. */
export function withColumn({ data, pair }: Values, axis: number, column: number): Partial<Values> {
  return withData(
    data,
    pair.includes(column) && pair[axis] !== column ? pair.toReversed() : pair.with(axis, column),
  );
}

/** The sample becomes the data, rounded to a thousandth of its spread so that it travels in a short link. */
export function withSampleAsData({ points, plane }: Model): Partial<Values> {
  const slack = Math.min(plane.root[0], plane.root[2]) / 1000;
  const columns = points.map((column) =>
    column.map((value) => simplestBetween(value - slack, value + slack)),
  );
  return { data: dataFrom(columns), pair: spec.inputs.pair.initial };
}

/**
 * Leaves the data, and keeps its Gaussian to shape by hand. A singular fit gives way to the opening state.
 */
export function withoutData({ plane }: Model): Partial<Values> {
  const { mu, cov, probe, pair, scales } = spec.inputs;
  const { xx, xy, yy } = plane.covariance;
  const kept = [xx, xy, xy, yy];
  const gaussian =
    plane.isSingular || cov.fault(kept)
      ? { mu: mu.initial, cov: cov.initial, probe: probe.initial, scales: scales.initial }
      : { mu: plane.mean, cov: kept };
  return { data: NO_DATA, pair: pair.initial, ...gaussian };
}

export function intake(): Intake<Values> {
  return { ...numbersFor(spec.inputs.data, withData), passes: passesOver };
}
