import { continuous, swapTails } from './define';
import type { Distribution } from './distribution';
import { gamma } from './gamma';

/** 1 / X for X ~ Gamma(shape, rate = scale): p(x) = scale^shape x^(−shape − 1) e^(−scale / x) / Γ(shape). */
export function inverseGamma(shape: number, scale: number): Distribution {
  const reciprocal = gamma(shape, scale);
  return continuous({
    support: [0, Infinity],
    mean: shape > 1 ? scale / (shape - 1) : Infinity,
    variance: shape > 2 ? (scale / (shape - 1)) ** 2 / (shape - 2) : shape > 1 ? Infinity : null,
    mode: scale / (shape + 1),
    logDensity: (x) => (x === 0 ? -Infinity : reciprocal.logDensity(1 / x) - 2 * Math.log(x)),
    tails: (x) => swapTails(reciprocal.tails(1 / x)),
    quantile: (below) => 1 / reciprocal.upperQuantile(below),
    upperQuantile: (above) => 1 / reciprocal.quantile(above),
  });
}
