import { logKernel, logLowerTail } from '../special/incompleteBeta';
import { logBinomialMass } from './binomial';
import { discrete, tailsFromLog } from './define';
import type { Distribution } from './distribution';

/**
 * The failures before success number r: P(k) = Γ(r + k) / (Γ(r) k!) · pʳ qᵏ, and P(X ≤ k) = I_p(r, k + 1).
 * r need not be whole. Give q = 1 − p as well where p is so near 1 that the
 * subtraction would lose its digits.
 */
export function negativeBinomial(r: number, p: number, q = 1 - p): Distribution {
  return discrete({
    support: [0, q === 0 ? 0 : Infinity],
    mean: (r * q) / p,
    variance: (r * q) / p ** 2,
    mode: Math.floor((Math.max(0, r - 1) * q) / p),
    logDensity: (k) => (k === 0 ? logBinomialMass(r, r, p, q) : logKernel(p, q, r, k) - Math.log(k)),
    tails: (k) => tailsFromLog(logLowerTail(p, q, r, k + 1)),
  });
}
