// The weights are the prior. A source is what they came from, and can fill a grid of any size.

import { gridPoints, resampled } from '../../math/bayes/grid';
import { roundTo } from '../../math/simplest';
import { compileFormula } from '../../scenario/arithmetic';
import { MAX_MAGNITUDE } from '../../scenario/quantities';
import { attempt, Refusal } from '../../scenario/refusal';
import { short } from '../../ui/format';
import type { Values } from './inputs';
import { NAMED_SHAPES, namedWeights, WEIGHT_DIGITS } from './namedShapes';

export type Shape = Values['shape'];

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

/** It throws a `Refusal` for a formula that gives no weights. */
export function weightsFrom(values: Values, size: number): number[] {
  const { shape, outline, prior } = values;
  if (shape !== 'formula' && shape !== 'drawn') return namedWeights(shape, size, values.likelihood);
  const drawing = outline.length > 1 ? outline : prior;
  // A drawing that returns to its own grid is the same to the last digit.
  if (shape === 'drawn' && size === drawing.length) return [...drawing];
  const weights = shape === 'drawn' ? resampled(drawing, size) : formulaWeights(size, values);
  return weights.map((weight) => roundTo(weight, WEIGHT_DIGITS));
}

/** The values with a source that truly gives their weights. A link may have set the weights alone. */
export function withTrueSource(values: Values): Values {
  const { prior } = values;
  const fits = (shape: Shape): boolean =>
    !!attempt([], () => weightsFrom({ ...values, shape }, prior.length))?.every(
      (weight, i) => Math.abs(weight - prior[i]!) <= 2e-9 * weight,
    );
  if (fits(values.shape)) return values;
  const shape = NAMED_SHAPES.find(fits) ?? 'drawn';
  return { ...values, shape, outline: [] };
}
