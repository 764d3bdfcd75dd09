import { continuous } from './define';
import type { Distribution } from './distribution';

/**
 * p(x) = 1 / (π scale (1 + z²)), where z = (x − location) / scale. Each tail is an angle, as a share of π.
 */
export function cauchy(location: number, scale: number): Distribution {
  const logPeak = -Math.log(Math.PI * scale);
  const distance = (tail: number): number =>
    scale * (tail < 0.25 ? 1 / Math.tan(Math.PI * tail) : Math.tan(Math.PI * (0.5 - tail)));
  return continuous({
    support: [-Infinity, Infinity],
    mean: null,
    variance: null,
    mode: location,
    logDensity: (x) => logPeak - Math.log1p(((x - location) / scale) ** 2),
    tails: (x) => ({
      below: Math.atan2(scale, location - x) / Math.PI,
      above: Math.atan2(scale, x - location) / Math.PI,
    }),
    quantile: (below) => location - distance(below),
    upperQuantile: (above) => location + distance(above),
  });
}
