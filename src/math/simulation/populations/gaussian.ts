import { fillNormal } from '../../random/ziggurat';
import type { Population } from './population';

/** p(z) = exp(−z² / 2) / √(2π). */
export const gaussian: Population = {
  name: 'a Gaussian',
  isGaussian: true,
  kurtosis: 3,
  bulk: [-3.2, 3.2],
  density: (z) => Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI),
  fill: fillNormal,
  code: { python: 'rng.standard_normal(size)', r: 'rnorm(size)' },
};
