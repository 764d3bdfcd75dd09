import { continuous } from './define';
import type { Distribution } from './distribution';

/** p(x) = 1 / (max − min), from min to max. */
export function uniform(min: number, max: number): Distribution {
  const width = max - min;
  return continuous({
    support: [min, max],
    mean: (min + max) / 2,
    variance: width ** 2 / 12,
    mode: null,
    logDensity: () => -Math.log(width),
    tails: (x) => ({ below: (x - min) / width, above: (max - x) / width }),
    quantile: (below) => min + below * width,
    upperQuantile: (above) => max - above * width,
  });
}
