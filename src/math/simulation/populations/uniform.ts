import type { Population } from './population';

const HALF_WIDTH = Math.sqrt(3);

/** Flat from −√3 to √3, since a uniform of width w has variance w² / 12. */
export const uniform: Population = {
  name: 'a uniform',
  isGaussian: false,
  kurtosis: 9 / 5,
  bulk: [-2.2, 2.2],
  density: (z) => (Math.abs(z) <= HALF_WIDTH ? 0.5 / HALF_WIDTH : 0),
  fill(random, draws) {
    const words = random.words(draws.length);
    for (let i = 0; i < draws.length; i++) draws[i] = (words[i]! + 0.5) * (HALF_WIDTH * 2 ** -31);
  },
  code: { python: 'rng.uniform(-np.sqrt(3), np.sqrt(3), size)', r: 'runif(size, -sqrt(3), sqrt(3))' },
};
