import { logRatio } from '../special/logistic';
import { logGamma } from '../special/stirling';
import { continuous, logDensityAtEnd, swapTails, tailsFromLog } from './define';
import type { Distribution } from './distribution';

/**
 * log Γ(1 + 2h) − 2 log Γ(1 + h).
 * For a small h the two cancel, so there it is the series Σ ζ(j) (2ʲ − 2) (−h)ʲ / j.
 */
function logSecondMomentRatio(h: number): number {
  if (h > 0.003) return logGamma(1 + 2 * h) - 2 * logGamma(1 + h);
  const zeta = [
    Math.PI ** 2 / 6,
    1.2020569031595942,
    Math.PI ** 4 / 90,
    1.03692775514337,
    Math.PI ** 6 / 945,
  ];
  return zeta.reduce(
    (total, value, i) => total + (value * (2 ** (i + 2) - 2) * (-h) ** (i + 2)) / (i + 2),
    0,
  );
}

/** P(X > x) = exp(−(x / scale)^shape), for x ≥ 0. */
export function weibull(shape: number, scale: number): Distribution {
  const mean = scale * Math.exp(logGamma(1 + 1 / shape));
  const logFactor = Math.log(shape / scale);
  return continuous({
    support: [0, Infinity],
    mean,
    variance: mean ** 2 * Math.expm1(logSecondMomentRatio(1 / shape)),
    mode: scale * Math.max(0, 1 - 1 / shape) ** (1 / shape),
    logDensity(x) {
      if (x === 0) return logDensityAtEnd(shape, 1 / scale);
      const log = logRatio(x, scale);
      return logFactor + (shape - 1) * log - Math.exp(shape * log);
    },
    tails: (x) => swapTails(tailsFromLog(-Math.exp(shape * logRatio(x, scale)))),
    quantile: (below) => scale * (-Math.log1p(-below)) ** (1 / shape),
    upperQuantile: (above) => scale * (-Math.log(above)) ** (1 / shape),
  });
}
