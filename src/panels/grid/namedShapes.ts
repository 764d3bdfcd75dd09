import { times } from '../../math/arrays';
import { roundTo } from '../../math/simplest';

// The shapes that a link can name. They load with the first screen, so they stand apart from the likelihoods.

export const WEIGHT_DIGITS = 10;

type Kind = keyof typeof HUMPS;
type Weights = (size: number, likelihood: Kind) => number[];

const bell = (u: number): number => Math.exp(-32 * (u - 0.5) ** 2);

/** Each is conjugate, if any prior is. */
const HUMPS = {
  coin: (u: number) => (4 * u * (1 - u)) ** 3,
  counts: (u: number) => (4 * u) ** 3 * Math.exp(3 - 12 * u),
  gaussian: bell,
  cauchy: bell,
};

/** A shape is stretched over the range, along which u runs from 0 to 1. */
function stretched(height: (u: number, likelihood: Kind) => number): Weights {
  return (size, likelihood) => times(size, (i) => height(i / (size - 1), likelihood));
}

const SHAPES = {
  flat: stretched(() => 1),
  step: stretched((u) => (u < 0.5 ? 0 : 1)),
  triangle: stretched((u) => 1 - Math.abs(2 * u - 1)),
  hump: stretched((u, likelihood) => HUMPS[likelihood](u)),
  // Equal parts of Beta(10, 20) and Beta(20, 10), about 1 high.
  'two-peaks': stretched((u) => 4e7 * (u ** 9 * (1 - u) ** 19 + u ** 19 * (1 - u) ** 9)),
  // Half of the belief is on the middle point, or the middle two, however fine the grid.
  spike(size) {
    const middle = 2 - (size % 2);
    return times(size, (i) => (Math.abs(2 * i - size + 1) <= 1 ? Math.max(1, (size - middle) / middle) : 1));
  },
} satisfies Record<string, Weights>;

type NamedShape = keyof typeof SHAPES;
export const NAMED_SHAPES = Object.keys(SHAPES) as NamedShape[];

export function namedWeights(shape: NamedShape, size: number, likelihood: Kind): number[] {
  return SHAPES[shape](size, likelihood).map((weight) => roundTo(weight, WEIGHT_DIGITS));
}
