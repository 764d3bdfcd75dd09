import { gaussian } from './gaussian';
import type { Population } from './population';

const PEAK = 0.9;
const WIDTH = Math.sqrt(1 - PEAK ** 2);

/** Equal Gaussians at ±d, each of variance s² = 1 − d². Their fourth moment is d⁴ + 6d²s² + 3s⁴ = 3 − 2d⁴. */
export const twoPeaks: Population = {
  name: 'a two-peaked',
  isGaussian: false,
  kurtosis: 3 - 2 * PEAK ** 4,
  bulk: [-2.4, 2.4],
  density: (z) => (gaussian.density((z - PEAK) / WIDTH) + gaussian.density((z + PEAK) / WIDTH)) / (2 * WIDTH),
  fill(random, draws) {
    gaussian.fill(random, draws);
    const signs = random.words(draws.length);
    for (let i = 0; i < draws.length; i++) draws[i] = WIDTH * draws[i]! + PEAK * ((signs[i]! >> 31) | 1);
  },
  code: {
    python: `rng.normal(rng.choice([-${PEAK}, ${PEAK}], size), np.sqrt(1 - ${PEAK}**2))`,
    r: `rnorm(size, sample(c(-${PEAK}, ${PEAK}), size, replace = TRUE), sqrt(1 - ${PEAK}^2))`,
  },
};
