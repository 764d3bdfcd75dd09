import { times } from '../arrays';
import { softmax } from '../special/logistic';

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
