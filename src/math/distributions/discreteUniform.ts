import { discrete } from './define';
import type { Distribution } from './distribution';

/** Each whole number from min to max, with P(k) = 1 / (max − min + 1). */
export function discreteUniform(min: number, max: number): Distribution {
  const count = max - min + 1;
  return discrete({
    support: [min, max],
    mean: (min + max) / 2,
    variance: (count ** 2 - 1) / 12,
    mode: count === 1 ? min : null,
    logDensity: () => -Math.log(count),
    tails: (k) => ({ below: (k - min + 1) / count, above: (max - k) / count }),
  });
}
