import { logGammaKernel, logGammaTails } from '../special/incompleteGamma';
import { discrete, tailsFromLog } from './define';
import type { Distribution } from './distribution';

/**
 * P(k) = rateᵏ e^(−rate) / k!.
 * There are at most k events if event k + 1 comes late: P(X ≤ k) = Q(k + 1, rate).
 */
export function poisson(rate: number): Distribution {
  return discrete({
    support: [0, rate === 0 ? 0 : Infinity],
    mean: rate,
    variance: rate,
    mode: Math.floor(rate),
    logDensity: (k) => (k === 0 ? -rate : logGammaKernel(k, rate) - Math.log(k)),
    tails: (k) => tailsFromLog(logGammaTails(k + 1, rate).above),
  });
}
