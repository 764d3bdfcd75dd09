import { sum } from '../arrays';

/** The log-odds of a probability, log(p / (1 − p)). */
export function logit(p: number): number {
  return Math.log(p) - Math.log1p(-p);
}

/** 1 / (1 + e^(−logOdds)). Its complement is `logistic(-logOdds)`, with no loss of digits. */
export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** Shares in proportion to e^log. The largest log is taken off first, so that nothing overflows. */
export function softmax(logs: readonly number[]): number[] {
  const largest = Math.max(...logs);
  const weights = logs.map((log) => Math.exp(log - largest));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** log(1 + eᵗ), which is −log logistic(−t), without overflow. */
export function softplus(t: number): number {
  return Math.max(t, 0) + Math.log1p(Math.exp(-Math.abs(t)));
}

/** log(x / y). Where they are close, their difference has digits that their quotient would round away. */
export function logRatio(x: number, y: number): number {
  return x > y / 2 && x < 2 * y ? Math.log1p((x - y) / y) : Math.log(x) - Math.log(y);
}
