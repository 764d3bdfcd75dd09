import { digammaRest, digammaRise, trigamma } from '../../special/digamma';
import { logBeta } from '../../special/incompleteBeta';
import type { Quadratic } from '../../special/maximize';
import { solveBySecant } from '../../special/solve';
import { deviance } from '../../special/stirling';
import { condensed } from './condensed';
import { maximizeShapes, type Shapes } from './positive';
import { moments, type Observations } from './observations';
import { tallyOf, weightedAverage } from './tally';

// Maximum likelihood for families of counts that have no formula for it.

/**
 * r solves mean(ψ(r + k)) − ψ(r) = log(1 + k̄ / r), and p = r / (r + k̄). Each ψ is split into a log and its
 * rest, so that nothing large cancels. Unless the variance exceeds the mean there is no peak (null): the
 * limit r → ∞, a Poisson, is best.
 */
export function fitNegativeBinomial(data: Observations): { r: number; p: number } | null {
  const { mean, variance } = moments(data);
  if (variance <= mean * (1 + 1e-12)) return null;
  const counts = condensed(data.values);
  const excess = (logR: number): number => {
    const r = Math.exp(logR);
    const logs = weightedAverage(counts, (k) => deviance(1, 1, (r + k) / (r + mean)));
    return Math.log(logs / (digammaRest(r) - weightedAverage(counts, (k) => digammaRest(r + k))));
  };
  const r = Math.exp(solveBySecant(excess, Math.log(mean ** 2 / (variance - mean)), -30, 40));
  return { r, p: r / (r + mean) };
}

/**
 * Newton's method on mean(log B(a + k, b + n − k)) − log B(a, b), from the shapes that match the mean and the
 * variance. There is no peak (null) if the counts vary no more than a binomial's, or if every one is 0 or n.
 */
export function fitBetaBinomial(data: Observations, n: number): Shapes | null {
  const { mean, variance } = moments(data);
  const correlation = (variance / (mean * (1 - mean / n)) - 1) / (n - 1);
  if (!(correlation > 1e-12 && correlation < 1 - 1e-12)) return null;
  const counts = condensed(data.values);
  const at = (a: number, b: number): Quadratic => {
    const shared = trigamma(a + b) - trigamma(a + b + n);
    const along = (shape: number, count: (k: number) => number): [slope: number, curve: number] => {
      const slope =
        shape * (weightedAverage(counts, (k) => digammaRise(shape, count(k))) - digammaRise(a + b, n));
      const rise = weightedAverage(counts, (k) => trigamma(shape + count(k))) - trigamma(shape);
      return [slope, slope + shape ** 2 * (rise + shared)];
    };
    const [[slopeA, curveA], [slopeB, curveB]] = [along(a, (k) => k), along(b, (k) => n - k)];
    return {
      value: weightedAverage(counts, (k) => logBeta(a + k, b + (n - k))) - logBeta(a, b),
      gradient: [slopeA, slopeB],
      hessian: [
        [curveA, a * b * shared],
        [a * b * shared, curveB],
      ],
    };
  };
  const strength = 1 / correlation - 1;
  return maximizeShapes(at, (mean / n) * strength, (1 - mean / n) * strength);
}

/**
 * The whole number of successes in the population at which one more stops raising the
 * likelihood, found by bisection.
 */
export function fitHypergeometric(data: Observations, population: number, n: number): number | null {
  let [low, high] = [data.greatest, population - n + data.least];
  if (low > high) return null;
  const counts = tallyOf(data.values);
  while (low < high) {
    const successes = Math.floor((low + high) / 2);
    const gain = weightedAverage(
      counts,
      (k) => Math.log1p(-(n - k) / (population - successes)) - Math.log1p(-k / (successes + 1)),
    );
    if (gain > 0) low = successes + 1;
    else high = successes;
  }
  return low;
}
