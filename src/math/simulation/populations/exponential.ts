import type { Population } from './population';

/** A wait of rate 1, less its mean: p(z) = e^(−(z + 1)) from z = −1. It is drawn by inversion. */
export const exponential: Population = {
  name: 'a skewed (shifted exponential)',
  isGaussian: false,
  kurtosis: 9,
  bulk: [-1.5, 4],
  density: (z) => (z >= -1 ? Math.exp(-z - 1) : 0),
  fill(random, draws) {
    for (let i = 0; i < draws.length; i++) draws[i] = -Math.log(1 - random()) - 1;
  },
  code: { python: 'rng.exponential(1, size) - 1', r: 'rexp(size) - 1' },
};
