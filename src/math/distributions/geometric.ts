import { discrete, swapTails, tailsFromLog } from './define';
import type { Distribution } from './distribution';

/** The trials up to and including the first success: P(k) = (1 − p)^(k − 1) p, so P(X > k) = (1 − p)ᵏ. */
export function geometric(p: number): Distribution {
  const logFailure = Math.log1p(-p);
  return discrete({
    support: [1, p === 1 ? 1 : Infinity],
    mean: 1 / p,
    variance: (1 - p) / p ** 2,
    mode: 1,
    logDensity: (k) => (k - 1) * logFailure + Math.log(p),
    tails: (k) => swapTails(tailsFromLog(k * logFailure)),
  });
}
