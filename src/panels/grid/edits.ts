// What the controls and the brush do to the inputs. Each is one change, and so one undo step.

import { clamp } from '../../math/arrays';
import type { Interval } from '../../math/distributions/distribution';
import { roundTo } from '../../math/simplest';
import { MAX_MAGNITUDE } from '../../scenario/quantities';
import { attempt } from '../../scenario/refusal';
import { niceRange } from '../../ui/chart/axis';
import type { Intake } from '../intake';
import { RANGES, type Values } from './inputs';
import { LIKELIHOODS } from './likelihoods/list';
import { WEIGHT_DIGITS } from './namedShapes';
import { weightsFrom, withTrueSource, type Shape } from './shapes';

/**
 * Makes a change, and fills the grid afresh from the prior's source.
 * It throws a `Refusal` where a formula gives no weights.
 */
export function refilled(
  values: Values,
  change: Partial<Values>,
  size = values.prior.length,
): Partial<Values> {
  const source = withTrueSource(values);
  const shape = change.shape ?? source.shape;
  // A drawing is kept as it was drawn, through other grids and other shapes, until the next stroke.
  const outline = source.shape === 'drawn' && source.outline.length < 2 ? values.prior : source.outline;
  const next = { ...change, shape, outline };
  return { ...next, prior: weightsFrom({ ...values, ...next }, size) };
}

/** The same for a change that must go through. A formula that fails on the new range stays as a drawing. */
function carriedOver(values: Values, change: Partial<Values>): Partial<Values> {
  const refill = attempt([], () => refilled(values, change));
  return refill?.prior!.some((weight) => weight > 0) ? refill : { ...change, shape: 'drawn', outline: [] };
}

export function withShape(values: Values, shape: Shape): Partial<Values> {
  if (shape !== 'formula') return refilled(values, { shape });
  return attempt([], () => refilled(values, { shape })) ?? refilled(values, { shape, formula: '1 + x^2' });
}

export function withPriorInterval(values: Values, interval: Interval, level: number): Partial<Values> {
  return refilled(values, {
    shape: 'formula',
    formula: LIKELIHOODS[values.likelihood].humpFrom(interval, level),
  });
}

function withRange(values: Values, change: Partial<Values>, [from, to]: Interval): Partial<Values> {
  const isInside = values.threshold > from && values.threshold < to;
  const threshold = isInside ? values.threshold : roundTo((from + to) / 2, 14);
  return carriedOver(values, { ...change, from, to, threshold });
}

/** Moves the grid to where the data points, after `change`. */
export function framed(values: Values, change: Partial<Values> = {}): Partial<Values> {
  const { limits, usual } = RANGES[values.likelihood];
  const [low, high] = LIKELIHOODS[values.likelihood].plausible({ ...values, ...change }) ?? usual;
  const slack = Math.max(1e-100, 1e-11 * Math.abs(high));
  const [from, to] = high - low > 2 * slack ? niceRange(low, high) : niceRange(low - slack, high + slack);
  const within = (end: number): number =>
    clamp(clamp(roundTo(end, 14), limits[0], limits[1]), -MAX_MAGNITUDE, MAX_MAGNITUDE);
  return withRange(values, change, [within(from), within(to)]);
}

/** The grid stays where it is, unless the new data points off it or would fall between its points. */
function withData(values: Values, data: Partial<Values>): Partial<Values> {
  const { from, to, prior } = values;
  const [low, high] = LIKELIHOODS[values.likelihood].plausible({ ...values, ...data }) ?? [from, to];
  const middle = (low + high) / 2;
  const suits = middle > from && middle < to && (high - low) * prior.length > 8 * (to - from);
  return suits ? data : framed(values, data);
}

export function withLikelihood(values: Values, likelihood: Values['likelihood']): Partial<Values> {
  const keepsRange = LIKELIHOODS[likelihood].hasPoints && LIKELIHOODS[values.likelihood].hasPoints;
  return withRange(values, { likelihood }, keepsRange ? [values.from, values.to] : RANGES[likelihood].usual);
}

/** How high the brush reaches. A shape's peak stands at 1. */
export const TOP_HEIGHT = 1.4;

/** The weights as they are drawn. A drawing keeps its scale, or it would shift under the brush. */
export function heightsOf({ prior, shape }: Values): readonly number[] {
  const largest = Math.max(...prior);
  return shape === 'drawn' && largest <= TOP_HEIGHT ? prior : prior.map((weight) => weight / largest);
}

/** A point's index, and a height there. */
export type Touch = readonly [index: number, height: number];

/** Sets the points between two touches to the straight line that joins them. */
export function withStroke(values: Values, [start, first]: Touch, [end, last]: Touch): Partial<Values> {
  const prior = heightsOf(values).map((height, i) => {
    if ((i - start) * (i - end) > 0) return roundTo(height, WEIGHT_DIGITS);
    const share = start === end ? 1 : (i - start) / (end - start);
    return Math.round(1000 * clamp(first + share * (last - first), 0, TOP_HEIGHT)) / 1000;
  });
  return { prior, shape: 'drawn', outline: [] };
}

export function intake(values: Values): Intake<Values> {
  return LIKELIHOODS[values.likelihood].intake((data) => withData(values, data));
}
