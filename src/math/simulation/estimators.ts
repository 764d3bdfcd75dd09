import { betaDensity } from '../special/incompleteBeta';
import { normalDensity } from '../distributions/gaussian';
import { deviance, stirlingRest } from '../special/stirling';

// Every estimator here is (T + added) / (N + extra) for one statistic T of the sample. All of it is in standard units,
// with mean 0 and standard deviation 1, so that an offset of 10⁹ or a scale of 10¹⁰⁰ costs no digits.

export type Target = 'mean' | 'variance' | 'covariance' | 'proportion';

/** What is sampled. T is Σx for a mean or a proportion, and Σ(x − x̄)(y − ȳ) otherwise, with y = x for a variance. */
export interface Population {
  target: Target;
  /** 0 for the mean, 1 for the variance, the correlation ρ for the covariance, and the chance of heads. */
  truth: number;
}

export interface Estimator {
  added: number;
  extra: number;
  /** The bias times the divisor. It does not depend on N, which is why the bias fades. */
  pull: number;
}

/** Whether T is measured from the sample's own mean, which uses up one point. */
export function isSpread(target: Target): boolean {
  return target === 'variance' || target === 'covariance';
}

export function smallestSample(target: Target): number {
  return isSpread(target) ? 2 : 1;
}

/** The mean and standard deviation of T over all samples of n points. */
export function statisticMoments({ target, truth }: Population, n: number): { mean: number; sd: number } {
  if (isSpread(target)) return { mean: (n - 1) * truth, sd: Math.sqrt((n - 1) * (1 + truth * truth)) };
  return { mean: n * truth, sd: Math.sqrt(target === 'mean' ? n : n * truth * (1 - truth)) };
}

/** T / (N + extra). Maximum likelihood has extra = 0, and the corrected variance −1. */
export function dividing({ target, truth }: Population, extra: number): Estimator {
  return { added: 0, extra, pull: 0 - truth * (extra + (isSpread(target) ? 1 : 0)) };
}

/** A proportion with imagined flips counted in: α and β for the posterior mean, and one fewer of each for its mode. */
export function imagining({ truth }: Population, heads: number, tails: number): Estimator {
  const [up, down] = [heads * (1 - truth), tails * truth];
  // A prior that is centered on the truth has no pull, though rounding leaves 7 · 0.3 − 3 · 0.7 just above 0.
  return { added: heads, extra: heads + tails, pull: Math.abs(up - down) < 1e-13 * up ? 0 : up - down };
}

export function estimate({ added, extra }: Estimator, statistic: number, n: number): number {
  return (statistic + added) / (n + extra);
}

/** How the estimates from many samples lie. The mean squared error is bias² + sd². */
export interface Scatter {
  mean: number;
  bias: number;
  sd: number;
}

export function exactScatter(population: Population, estimator: Estimator, n: number): Scatter {
  const { mean, sd } = statisticMoments(population, n);
  const divisor = n + estimator.extra;
  return {
    mean: estimator.pull === 0 ? population.truth : estimate(estimator, mean, n),
    bias: estimator.pull / divisor,
    sd: sd / divisor,
  };
}

/** In Loader's saddle-point form, which keeps its digits at 10⁸ degrees of freedom. */
function chiSquaredDensity(t: number, freedom: number): number {
  const k = freedom / 2;
  if (t <= 0) return t < 0 || k > 1 ? 0 : k < 1 ? Infinity : 0.5;
  return (Math.exp(-deviance(k, 1, t / 2) - stirlingRest(k)) * Math.sqrt(k / (2 * Math.PI))) / t;
}

/** The density of T; for a proportion, the binomial probability of the count T. The covariance has no elementary one. */
export function statisticDensity({ target, truth }: Population, n: number): ((t: number) => number) | null {
  if (target === 'mean') return (t) => normalDensity(t, 0, Math.sqrt(n));
  if (target === 'variance') return (t) => chiSquaredDensity(t, n - 1);
  if (target === 'covariance') return null;
  return (m) => (m < 0 || m > n ? 0 : betaDensity(m + 1, n - m + 1)(truth) / (n + 1));
}
