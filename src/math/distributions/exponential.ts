import { continuous, swapTails, tailsFromLog } from './define';
import type { Distribution } from './distribution';

/** p(x) = rate · e^(−rate · x) for x ≥ 0, so P(X > x) = e^(−rate · x). */
export function exponential(rate: number): Distribution {
  const logRate = Math.log(rate);
  return continuous({
    support: [0, Infinity],
    mean: 1 / rate,
    variance: 1 / rate ** 2,
    mode: 0,
    logDensity: (x) => logRate - rate * x,
    tails: (x) => swapTails(tailsFromLog(-rate * x)),
    quantile: (below) => -Math.log1p(-below) / rate,
    upperQuantile: (above) => -Math.log(above) / rate,
  });
}
