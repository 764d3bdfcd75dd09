import { beta } from '../distributions/beta';
import { logEvidence } from '../distributions/dirichlet';

/**
 * log p(D | μ) = m log μ + (N − m) log(1 − μ) for one ordered sequence of flips.
 * A side that never came up adds nothing.
 */
export function coinLogLikelihood(heads: number, tails: number, mu: number): number {
  return (heads && heads * Math.log(mu)) + (tails && tails * Math.log1p(-mu));
}

/**
 * log p(D | a Beta prior) − log p(D | μ exactly). Both terms can be billions, so inside (0, 1) it is found as
 * the Savage–Dickey ratio, which equals it: the prior's density at μ over the posterior's.
 */
export function coinLogBayesFactor(
  [a, b]: readonly [number, number],
  [heads, tails]: readonly [number, number],
  mu: number,
): number {
  if (mu > 0 && mu < 1) return beta(a, b).logDensity(mu) - beta(a + heads, b + tails).logDensity(mu);
  return logEvidence([a, b], [heads, tails]) - coinLogLikelihood(heads, tails, mu);
}
