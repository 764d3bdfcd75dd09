import { logKernel, logLowerTail } from '../special/incompleteBeta';

import { discrete, swapTails, tailsFromLog } from './define';
import type { Distribution } from './distribution';

/**
 * log of C(n, k) pᵏ qⁿ⁻ᵏ with q = 1 − p, written with the Beta kernel so that the huge
 * factorials cancel on paper.
 */
export function logBinomialMass(k: number, n: number, p: number, q: number): number {
  if (n === 0) return 0;
  if (k === 0) return n * (p < q ? Math.log1p(-p) : Math.log(q));
  if (k === n) return logBinomialMass(0, n, q, p);
  return logKernel(p, q, k, n - k) + Math.log(n / (k * (n - k)));
}

/**
 * The successes in n independent trials that each succeed with probability p. P(X > k) = I_p(k + 1, n − k).
 */
export function binomial(n: number, p: number): Distribution {
  return discrete({
    support: [p === 1 ? n : 0, p === 0 ? 0 : n],
    mean: n * p,
    variance: n * p * (1 - p),
    mode: Math.min(n, Math.floor((n + 1) * p)),
    logDensity: (k) => logBinomialMass(k, n, p, 1 - p),
    tails: (k) => swapTails(tailsFromLog(logLowerTail(p, 1 - p, k + 1, n - k))),
  });
}
