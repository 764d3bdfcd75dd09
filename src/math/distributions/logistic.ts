import { logistic as sigmoid, logit, softplus } from '../special/logistic';
import { continuous } from './define';
import type { Distribution } from './distribution';

/**
 * P(X ≤ x) = 1 / (1 + e^(−z)), where z = (x − location) / scale.
 * Its slope is p(x) = e^(−z) / (scale (1 + e^(−z))²).
 */
export function logistic(location: number, scale: number): Distribution {
  const logScale = Math.log(scale);
  return continuous({
    support: [-Infinity, Infinity],
    mean: location,
    variance: (Math.PI * scale) ** 2 / 3,
    mode: location,
    logDensity: (x) => (x - location) / scale - 2 * softplus((x - location) / scale) - logScale,
    tails: (x) => ({ below: sigmoid((x - location) / scale), above: sigmoid((location - x) / scale) }),
    quantile: (below) => location + scale * logit(below),
    upperQuantile: (above) => location - scale * logit(above),
  });
}
