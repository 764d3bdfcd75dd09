import { fillExponential } from '../../random/exponentialZiggurat';
import type { Population } from './population';

/** A wait of rate 1, less its mean: p(z) = e^(−(z + 1)) from z = −1. */
export const exponential: Population = {
  name: 'a skewed (shifted exponential)',
  isGaussian: false,
  kurtosis: 9,
  bulk: [-1.5, 4],
  density: (z) => (z >= -1 ? Math.exp(-z - 1) : 0),
  fill: (random, draws) => fillExponential(random, draws, -1),
  code: { python: 'rng.exponential(1, size) - 1', r: 'rexp(size) - 1' },
};
