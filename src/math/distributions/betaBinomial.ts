import { sum, times } from '../arrays';
import { logKernel } from '../special/incompleteBeta';
import { logBinomialMass } from './binomial';
import { discrete } from './define';
import type { Distribution } from './distribution';

/** The successes in n trials that share one Beta(a, b) chance: P(k) = C(n, k) B(a + k, b + n − k) / B(a, b). */
export function betaBinomial(n: number, a: number, b: number): Distribution {
  // By Bayes' rule, evidence = likelihood × prior / posterior at any chance. At the posterior mean nothing large cancels.
  const logDensity = (k: number): number => {
    const [postA, postB] = [a + k, b + (n - k)];
    const [p, q] = [postA / (postA + postB), postB / (postA + postB)];
    return logBinomialMass(k, n, p, q) + logKernel(p, q, a, b) - logKernel(p, q, postA, postB);
  };
  const total = (from: number, count: number): number =>
    sum(times(count, (i) => Math.exp(logDensity(from + i))));
  const peak = Math.floor(((n + 1) * (a - 1)) / (a + b - 2));
  return discrete({
    support: [0, n],
    mean: (n * a) / (a + b),
    variance: (n * a * b * (a + b + n)) / (a + b + 1) / (a + b) ** 2,
    mode: a > 1 && b > 1 ? Math.min(n, peak) : a === b ? null : a < b ? 0 : n,
    logDensity,
    tails: (k) => ({ below: total(0, k + 1), above: total(k + 1, n - k) }),
  });
}
