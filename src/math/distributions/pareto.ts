import { logRatio } from '../special/logistic';
import { continuous, swapTails, tailsFromLog } from './define';
import type { Distribution } from './distribution';

/** A power law: P(X > x) = (scale / x)^shape, for x ≥ scale. */
export function pareto(shape: number, scale: number): Distribution {
  const logPeak = Math.log(shape / scale);
  return continuous({
    support: [scale, Infinity],
    mean: shape > 1 ? (shape * scale) / (shape - 1) : Infinity,
    variance: shape > 2 ? ((scale / (shape - 1)) ** 2 * shape) / (shape - 2) : shape > 1 ? Infinity : null,
    mode: scale,
    logDensity: (x) => logPeak - (shape + 1) * logRatio(x, scale),
    tails: (x) => swapTails(tailsFromLog(-shape * logRatio(x, scale))),
    quantile: (below) => scale * Math.exp(-Math.log1p(-below) / shape),
    upperQuantile: (above) => scale * above ** (-1 / shape),
  });
}
