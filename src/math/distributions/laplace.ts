import { continuous, symmetricTails } from './define';
import type { Distribution } from './distribution';

/** p(x) = e^(−|z|) / (2 scale), where z = (x − location) / scale. */
export function laplace(location: number, scale: number): Distribution {
  const logPeak = -Math.log(2 * scale);
  return continuous({
    support: [-Infinity, Infinity],
    mean: location,
    variance: 2 * scale ** 2,
    mode: location,
    logDensity: (x) => logPeak - Math.abs(x - location) / scale,
    tails: (x) => symmetricTails(x - location, Math.exp(-Math.abs(x - location) / scale) / 2),
    quantile: (below) => location + scale * Math.log(2 * below),
    upperQuantile: (above) => location - scale * Math.log(2 * above),
  });
}
