import { logBinomialMass } from './binomial';
import { discrete, swapTails } from './define';
import type { Distribution, Tails } from './distribution';

/**
 * The successes among n drawn without replacement:
 * P(k) = C(successes, k) C(failures, n − k) / C(population, n).
 */
export function hypergeometric(population: number, successes: number, n: number): Distribution {
  const failures = population - successes;
  const [p, q] = [n / population, (population - n) / population];
  // The powers of p and q cancel among three binomial masses, and at this p none of them is needlessly tiny.
  const logDensity = (k: number): number =>
    logBinomialMass(k, successes, p, q) +
    logBinomialMass(n - k, failures, p, q) -
    logBinomialMass(n, population, p, q);
  const nextOverThis = (k: number): number =>
    ((successes - k) * (n - k)) / ((k + 1) * (failures - n + k + 1));
  /** The masses from k away from the mean, summed until they no longer count, as the lower of two tails. */
  const outward = (k: number, direction: 1 | -1): Tails => {
    let total = 0;
    for (let j = k, term = 1; term > 1e-17 * total; j += direction) {
      total += term;
      term *= direction === 1 ? nextOverThis(j) : 1 / nextOverThis(j - 1);
    }
    const tail = total * Math.exp(logDensity(k));
    return { below: tail, above: 1 - tail };
  };
  return discrete({
    support: [Math.max(0, n - failures), Math.min(n, successes)],
    mean: successes * p,
    variance: population === 1 ? 0 : (p * q * successes * failures) / (population - 1),
    mode: Math.floor(((n + 1) * (successes + 1)) / (population + 2)),
    logDensity,
    tails: (k) => (k + 0.5 < successes * p ? outward(k, -1) : swapTails(outward(k + 1, 1))),
  });
}
