import { sum, times } from '../arrays';
import { logKernel, logOddsLogDensity, logOddsLogTail } from '../special/incompleteBeta';
import { logistic } from '../special/logistic';
import { solveBySecant } from '../special/solve';
import { logBinomialMass } from './binomial';
import { discrete } from './define';
import type { Distribution, Tails } from './distribution';

/** Up to this many trials, adding the masses is quicker than integrating. */
const MAX_SUMMED = 500;

type Shapes = readonly [a: number, b: number];

/**
 * P(X < Y) for independent Beta variables, one of them with both shapes at least 1. It is the integral, over
 * the log-odds of the narrower one, of its density times a tail of the other. That is one smooth hump, so the
 * trapezoid rule, walked outward from the peak, is right to the last digits.
 */
function chanceOfLess([a, b]: Shapes, [c, d]: Shapes): number {
  if (Math.min(a, b) > Math.min(c, d)) return chanceOfLess([d, c], [b, a]);
  const fall = (t: number): number =>
    d * logistic(t) - c * logistic(-t) - Math.exp(logOddsLogDensity(t, a, b) - logOddsLogTail(t, a, b));
  const peak = solveBySecant(fall, Math.log(c / d), Math.log(c / d) - 1, 50);
  const step = Math.min(0.2, 0.4 / Math.sqrt((fall(peak + 1e-5) - fall(peak)) / 1e-5));
  let total = 0;
  for (const direction of [step, -step]) {
    for (let i = 0.5, height = Infinity; height > 1e-16 * total; i++) {
      const t = peak + i * direction;
      height = Math.exp(logOddsLogDensity(t, c, d) + logOddsLogTail(t, a, b));
      total += height;
    }
  }
  return total * step;
}

/**
 * The successes in n trials that share one Beta(a, b) chance: P(k) = C(n, k) B(a + k, b + n − k) / B(a, b).
 */
export function betaBinomial(n: number, a: number, b: number): Distribution {
  // By Bayes' rule, evidence = likelihood × prior / posterior at any chance.
  // At the posterior mean nothing large cancels.
  const logDensity = (k: number): number => {
    const [postA, postB] = [a + k, b + (n - k)];
    const [p, q] = [postA / (postA + postB), postB / (postA + postB)];
    return logBinomialMass(k, n, p, q) + logKernel(p, q, a, b) - logKernel(p, q, postA, postB);
  };
  // There are at most k successes if the chance is below the (k + 1)th smallest of n uniform numbers,
  // itself a Beta variable.
  const byIntegral = (k: number): Tails => {
    const isLower = k + 0.5 < (n * a) / (a + b);
    const tail = isLower ? chanceOfLess([a, b], [k + 1, n - k]) : chanceOfLess([k + 1, n - k], [a, b]);
    return isLower ? { below: tail, above: 1 - tail } : { below: 1 - tail, above: tail };
  };
  let masses: number[] | undefined;
  const bySum = (k: number): Tails => {
    masses ??= times(n + 1, (j) => Math.exp(logDensity(j)));
    return { below: sum(masses.slice(0, k + 1)), above: sum(masses.slice(k + 1)) };
  };
  const peak = Math.floor(((n + 1) * (a - 1)) / (a + b - 2));
  return discrete({
    support: [0, n],
    mean: (n * a) / (a + b),
    variance: (n * a * b * (a + b + n)) / (a + b + 1) / (a + b) ** 2,
    mode: a > 1 && b > 1 ? Math.min(n, peak) : a === b ? null : a < b ? 0 : n,
    logDensity,
    tails: n <= MAX_SUMMED ? bySum : byIntegral,
  });
}
