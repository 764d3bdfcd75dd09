// The weights are the prior. A source is what they came from, and can fill a grid of any size.

import { times } from '../../math/arrays';
import { gridPoints, resampled } from '../../math/bayes/grid';
import { roundTo } from '../../math/simplest';
import { compileFormula } from '../../scenario/arithmetic';
import { MAX_MAGNITUDE } from '../../scenario/quantities';
import { attempt, Refusal } from '../../scenario/refusal';
import { short } from '../../ui/format';
import { twoPeaks, WEIGHT_DIGITS, type Values } from './inputs';
import { LIKELIHOODS } from './likelihoods/list';

export type Shape = Values['shape'];
type Source = (size: number, values: Values) => readonly number[];

/** A shape is stretched over the range, along which u runs from 0 to 1. */
function stretched(height: (u: number, values: Values) => number): Source {
  return (size, values) => times(size, (i) => height(i / (size - 1), values));
}

function formulaWeights(size: number, { formula, from, to }: Values): number[] {
  const evaluate = compileFormula(formula.replaceAll('θ', 'x'), ['x']);
  return gridPoints([from, to], size).map((x) => {
    const weight = evaluate({ x });
    if (weight >= 0 && weight <= MAX_MAGNITUDE) return weight + 0;
    const fault =
      weight < 0
        ? 'is negative'
        : weight === Infinity
          ? 'is infinite'
          : weight > 0
            ? 'is over 1e100'
            : 'is undefined';
    throw new Refusal(`The formula ${fault} at x = ${short(x, 6)}, so it gives no weight there.`);
  });
}

const SOURCES: Record<Shape, Source> = {
  flat: stretched(() => 1),
  step: stretched((u) => (u < 0.5 ? 0 : 1)),
  triangle: stretched((u) => 1 - Math.abs(2 * u - 1)),
  hump: stretched((u, { likelihood }) => LIKELIHOODS[likelihood].hump(u)),
  'two-peaks': stretched(twoPeaks),
  // Half of the belief is on the middle point, or the middle two, however fine the grid.
  spike(size) {
    const middle = 2 - (size % 2);
    return times(size, (i) => (Math.abs(2 * i - size + 1) <= 1 ? Math.max(1, (size - middle) / middle) : 1));
  },
  formula: formulaWeights,
  drawn: (size, { outline, prior }) => resampled(outline.length > 1 ? outline : prior, size),
};

/** It throws a `Refusal` for a formula that gives no weights. */
export function weightsFrom(values: Values, size: number): number[] {
  const weights = SOURCES[values.shape](size, values);
  // A drawing that returns to its own grid is the same to the last digit.
  const isOriginal = values.shape === 'drawn' && size === (values.outline.length || values.prior.length);
  return weights.map((weight) => (isOriginal ? weight : roundTo(weight, WEIGHT_DIGITS)));
}

/** The values with a source that truly gives their weights. A link may have set the weights alone. */
export function withTrueSource(values: Values): Values {
  const { prior } = values;
  const fits = (shape: Shape): boolean =>
    !!attempt([], () => SOURCES[shape](prior.length, values))?.every(
      (weight, i) => Math.abs(weight - prior[i]!) <= 1e-9 * weight,
    );
  if (fits(values.shape)) return values;
  const shape = (['flat', 'step', 'triangle', 'hump', 'two-peaks', 'spike'] as const).find(fits) ?? 'drawn';
  return { ...values, shape, outline: [] };
}
