import { quantity, type Described, type Quantity, type SliderRange } from './inputs';

// The quantities that several panels share, each with its limit stated once.

export const MAX_MAGNITUDE = 1e100;
export const MIN_CATEGORIES = 2;
export const MAX_CATEGORIES = 20;
const MAX_COUNT = 1e9;

type Declared = Described & { initial: number; slider?: SliderRange };

/** From 0 to 1, typed as a percentage. */
export function percentage(declared: Declared): Quantity {
  return quantity({
    min: 0,
    max: 1,
    style: 'percent',
    slider: { min: 1e-4, max: 0.9999, scale: 'logit' },
    ...declared,
  });
}

/** From 0 to 1, typed as a fraction. */
export function probability(declared: Declared): Quantity {
  return quantity({ min: 0, max: 1, slider: { min: 0, max: 1 }, ...declared });
}

export function count(declared: Declared & { min?: number; max?: number }): Quantity {
  return quantity({
    min: 0,
    max: MAX_COUNT,
    style: 'count',
    slider: { min: 0, max: 500, scale: 'count' },
    ...declared,
  });
}

/** A shape of a Beta or Dirichlet prior. */
export function shape(declared: Declared & { min?: number }): Quantity {
  return quantity({ min: 0.001, max: 1e6, slider: { min: 0.1, max: 100, scale: 'log' }, ...declared });
}

/** A place on the number line, such as a mean. */
export function position(declared: Declared): Quantity {
  return quantity({ min: -MAX_MAGNITUDE, max: MAX_MAGNITUDE, slider: { min: -10, max: 10 }, ...declared });
}

/** A standard deviation. */
export function spread(declared: Declared): Quantity {
  return quantity({
    min: 1e-100,
    max: MAX_MAGNITUDE,
    slider: { min: 0.1, max: 10, scale: 'log' },
    ...declared,
  });
}

/** The probability that an interval or an ellipse holds. */
export function level(label: string): Quantity {
  return quantity({
    label,
    initial: 0.95,
    min: 0.5,
    max: 0.999999,
    style: 'percent',
    slider: { min: 0.5, max: 0.999, scale: 'logit' },
  });
}
