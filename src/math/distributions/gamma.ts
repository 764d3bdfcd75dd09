import { inverseGammaTail, logGammaKernelPeak, logGammaTails } from '../special/incompleteGamma';
import { deviance } from '../special/stirling';
import { continuous, logDensityAtEnd, tailsFromLog } from './define';
import type { Distribution } from './distribution';

/** p(x) = rate^shape x^(shape − 1) e^(−rate · x) / Γ(shape), for x ≥ 0. */
export function gamma(shape: number, rate: number): Distribution {
  const peak = logGammaKernelPeak(shape);
  return continuous({
    support: [0, Infinity],
    mean: shape / rate,
    variance: shape / rate ** 2,
    mode: Math.max(0, shape - 1) / rate,
    logDensity: (x) =>
      x === 0 ? logDensityAtEnd(shape, rate) : peak - deviance(shape, rate, x) - Math.log(x),
    tails: (x) => tailsFromLog(logGammaTails(shape, rate * x).below),
    quantile: (below) => inverseGammaTail(shape, 'below', below) / rate,
    upperQuantile: (above) => inverseGammaTail(shape, 'above', above) / rate,
  });
}
