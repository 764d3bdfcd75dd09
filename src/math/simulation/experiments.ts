import { binomial } from '../distributions/binomial';
import { chiSquared } from '../distributions/chiSquared';
import type { Distribution, Interval } from '../distributions/distribution';
import { gaussian } from '../distributions/gaussian';
import type { BulkRandom } from '../random/bulkRandom';
import { POPULATIONS } from './populations/list';
import type { Population } from './populations/population';

// All of this is in standard units, with mean 0 and standard deviation 1, so that an offset of 10⁹ or a scale
// of 10¹⁰⁰ costs no digits.

/** What is drawn, and the statistic T that each sample is reduced to. */
export interface Experiment {
  /** The value that is being estimated, and the values that it could have. */
  readonly truth: number;
  readonly possible: Interval;
  /** The mean of one point. */
  readonly center: number;
  /** Each point has a second coordinate, y. Otherwise y is x. */
  readonly isPaired: boolean;
  /** T is Σ(x − x̄)(y − ȳ), which spends one point on the sample's own mean. Otherwise T is Σx. */
  readonly isSpread: boolean;
  /** T is a whole number. */
  readonly isCount: boolean;
  fill(random: BulkRandom, xs: Float64Array, ys: Float64Array): void;
  /** The mean and standard deviation of T over all samples of n points. */
  moments(n: number): { mean: number; sd: number };
  /** The distribution of T, where it is a familiar one. */
  distribution(n: number): Distribution | null;
}

const ANY: Interval = [-Infinity, Infinity];
const PLAIN = { center: 0, isPaired: false, isSpread: false, isCount: false };

/** T = Σx has mean 0 and variance N. */
function mean(population: Population): Experiment {
  return {
    ...PLAIN,
    truth: 0,
    possible: ANY,
    fill: (random, xs) => population.fill(random, xs),
    moments: (n) => ({ mean: 0, sd: Math.sqrt(n) }),
    distribution: (n) => (population.isGaussian ? gaussian(0, Math.sqrt(n)) : null),
  };
}

/**
 * With y = ρx + √(1 − ρ²) z, for a second draw z from the same population, T has mean (N − 1)ρ
 * and variance (N − 1)(1 + ρ² + ρ²(κ − 3)(N − 1)/N).
 */
function covariance(population: Population, rho: number): Experiment {
  const own = Math.sqrt(1 - rho * rho);
  return {
    ...PLAIN,
    truth: rho,
    possible: ANY,
    isPaired: true,
    isSpread: true,
    fill(random, xs, ys) {
      population.fill(random, xs);
      population.fill(random, ys);
      for (let i = 0; i < xs.length; i++) ys[i] = rho * xs[i]! + own * ys[i]!;
    },
    moments: (n) => ({
      mean: (n - 1) * rho,
      sd: Math.sqrt((n - 1) * (1 + rho * rho * (1 + ((population.kurtosis - 3) * (n - 1)) / n))),
    }),
    distribution: () => null,
  };
}

/** The covariance of x with itself. For a Gaussian, T is chi-squared with N − 1 degrees of freedom. */
function variance(population: Population): Experiment {
  return {
    ...covariance(population, 1),
    possible: [0, Infinity],
    isPaired: false,
    fill: (random, xs) => population.fill(random, xs),
    distribution: (n) => (population.isGaussian ? chiSquared(n - 1) : null),
  };
}

/** T counts the heads, so it is binomial. */
function proportion(_: Population, p: number): Experiment {
  return {
    ...PLAIN,
    truth: p,
    possible: [0, 1],
    center: p,
    isCount: true,
    fill(random, xs) {
      for (let i = 0; i < xs.length; i++) xs[i] = Number(random() < p);
    },
    moments: (n) => ({ mean: n * p, sd: Math.sqrt(n * p * (1 - p)) }),
    distribution: (n) => binomial(n, p),
  };
}

const EXPERIMENTS = { mean, variance, covariance, proportion };

/** An experiment as plain data, for a worker. */
export interface Design {
  target: keyof typeof EXPERIMENTS;
  population: keyof typeof POPULATIONS;
  /** 0 for the mean, 1 for the variance, the correlation ρ for the covariance, and the chance of heads. */
  truth: number;
}

/** The experiment that a design names. */
export function experimentOf({ target, population, truth }: Design): Experiment {
  return EXPERIMENTS[target](POPULATIONS[population], truth);
}

/** A spread takes two points, and a mean or a proportion one. */
export function smallestSample({ isSpread }: Experiment): number {
  return isSpread ? 2 : 1;
}
