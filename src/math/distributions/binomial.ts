import { times } from '../arrays';
import { logKernel, logLowerTail } from '../special/incompleteBeta';
import { softmax } from '../special/logistic';
import { discrete, swapTails, tailsFromLog } from './define';
import type { Distribution } from './distribution';

/** Probabilities of 0 … n from the ratio of each to the one before, in logs so that nothing overflows. */
function fromRatios(n: number, nextOverThis: (k: number) => number): number[] {
  const logs = [0];
  for (let k = 0; k < n; k++) logs.push(logs[k]! + Math.log(nextOverThis(k)));
  return softmax(logs);
}

/** The chance of each number of heads in n flips of a coin whose bias is known. */
export function binomialMasses(n: number, p: number): number[] {
  if (p === 0 || p === 1) return times(n + 1, (k) => (k === n * p ? 1 : 0));
  return fromRatios(n, (k) => ((n - k) * p) / ((k + 1) * (1 - p)));
}

/** The same, averaged over a Beta(a, b) belief about the bias. */
export function betaBinomialMasses(n: number, a: number, b: number): number[] {
  return fromRatios(n, (k) => ((n - k) * (a + k)) / ((k + 1) * (b + (n - k - 1))));
}

export function betaBinomialSd(n: number, a: number, b: number): number {
  return Math.sqrt((n * a * b * (a + b + n)) / (a + b + 1)) / (a + b);
}

/** log of C(n, k) pᵏ qⁿ⁻ᵏ with q = 1 − p, written with the Beta kernel so that the huge factorials cancel on paper. */
export function logBinomialMass(k: number, n: number, p: number, q: number): number {
  if (n === 0) return 0;
  if (k === 0) return n * (p < q ? Math.log1p(-p) : Math.log(q));
  if (k === n) return logBinomialMass(0, n, q, p);
  return logKernel(p, q, k, n - k) + Math.log(n / (k * (n - k)));
}

/** The successes in n independent trials that each succeed with probability p. P(X > k) = I_p(k + 1, n − k). */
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
