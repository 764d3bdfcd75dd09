import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum, times } from '../arrays';
import { density } from '../distributions/distribution';
import { tMultiplier } from './coverage';
import { experimentOf } from './experiments';
import { POPULATIONS } from './populations/list';
import { pileUp } from './pile';
import { bulkRandom } from '../random/bulkRandom';
import { emptyBlock, Sampler } from './sampler';
import { firstPoints, simulate } from './simulation';

const numRuns = 25 * Number(process.env.FUZZ ?? 1);
const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);

function finish(steps) {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

// The textbook mean and variance of T: Gaussian, chi-squared, Wishart and binomial.
describe.each([
  ['mean', fc.constant(0), (n) => [0, n]],
  ['variance', fc.constant(1), (n) => [n - 1, 2 * (n - 1)]],
  ['covariance', between(-1, 1), (n, rho) => [(n - 1) * rho, (n - 1) * (1 + rho * rho)]],
  ['proportion', between(0.1, 0.9), (n, p) => [n * p, n * p * (1 - p)]],
])('the %s', (target, truths, moments) => {
  const property = (sizes, holds) =>
    fc.assert(
      fc.property(truths, fc.integer(sizes), fc.nat(), (truth, n, seed) =>
        holds({ target, truth, population: 'gaussian' }, n, seed),
      ),
      { seed: 1, numRuns },
    );

  test('piles up with the right moments, and every sample in a bin', () => {
    property({ min: 2, max: 30 }, (design, n, seed) => {
      const runs = 20_000;
      const pile = finish(pileUp(experimentOf(design), { n, runs, seed, stream: 0 }));
      const [mean, variance] = moments(n, design.truth);
      expect(Math.abs(pile.mean - mean)).toBeLessThan(5 * Math.sqrt(variance / runs));
      // The heaviest tail, at n = 2, has a kurtosis of 15.
      expect(Math.abs(pile.sd ** 2 / variance - 1)).toBeLessThan(5 * Math.sqrt(14 / runs));
      expect(runs - sum(pile.counts)).toBeLessThan(10);
      const binned = sum(
        times(pile.counts.length, (bin) => pile.counts[bin] * (pile.low + (bin + 0.5) * pile.width)),
      );
      expect(Math.abs(binned / runs - pile.mean)).toBeLessThan(pile.width / 4);
    });
  });

  test('is the same however the work is sliced', () => {
    property({ min: 40_000, max: 70_000 }, (design, n, seed) => {
      const sampler = new Sampler(experimentOf(design), bulkRandom(seed, 0));
      for (let portion = 1; sampler.size < n; portion += 7) sampler.add(Math.min(portion, n - sampler.size));
      expect(finish(pileUp(experimentOf(design), { n, runs: 1, seed, stream: 0 })).mean).toBe(
        sampler.statistic(),
      );
    });
  });

  test('ends each sample at its nth point, also across the edge of a block', () => {
    property({ min: 2, max: 700 }, (design, n, seed) => {
      const experiment = experimentOf(design);
      const [random, xs, ys] = [bulkRandom(seed, 0), [], []];
      for (let i = 0; i < 4; i++) {
        const block = emptyBlock(experiment);
        experiment.fill(random, block.xs, block.ys);
        xs.push(...block.xs);
        ys.push(...block.ys);
      }
      const runs = Math.floor(xs.length / n);
      const statistics = times(runs, (run) => {
        const [x, y] = [xs, ys].map((all) => all.slice(run * n, (run + 1) * n));
        return target.includes('variance') ? sum(x.map((one, i) => (one - sum(x) / n) * y[i])) : sum(x);
      });
      const pile = finish(pileUp(experiment, { n, runs, seed, stream: 0 }));
      expect(pile.runs).toBe(runs);
      expect(pile.newest).toBeCloseTo(statistics.at(-1), 9);
      expect(pile.mean).toBeCloseTo(sum(statistics) / runs, 9);
    });
  });

  test('of the sample that is shown is the first in the pile', () => {
    property({ min: 2, max: 200 }, (design, n, seed) => {
      const { xs, ys } = firstPoints(experimentOf(design), seed, n);
      const spread = sum(times(n, (i) => (xs[i] - sum(xs) / n) * (ys[i] - sum(ys) / n)));
      const { pile } = finish(simulate({ ...design, n, runs: 1, seed, study: null }));
      expect(pile.mean).toBeCloseTo(target.includes('variance') ? spread : sum(xs), 9);
    });
  });
});

const PLAN = {
  target: 'variance',
  population: 'gaussian',
  level: 0.95,
  truth: 1,
  n: 5,
  runs: 3000,
  seed: 4,
  study: null,
};

test('one more run keeps the earlier samples, and a study changes none', () => {
  const { pile } = finish(simulate(PLAN));
  const more = finish(simulate({ ...PLAN, runs: 3001 })).pile;
  expect(more.mean * 3001).toBeCloseTo(pile.mean * 3000 + more.newest, 8);
  for (const study of ['sweep', 'paths']) expect(finish(simulate({ ...PLAN, study })).pile).toEqual(pile);
});

test('the sweep follows N − 1, and the paths close in', () => {
  const { sweep } = finish(simulate({ ...PLAN, study: 'sweep' }));
  const { paths } = finish(simulate({ ...PLAN, study: 'paths' }));
  expect([sweep[0].n, new Set(paths.map((path) => path.at(-1).statistic)).size]).toEqual([2, 8]);
  for (const { n, runs, mean } of sweep)
    expect(Math.abs(mean - (n - 1))).toBeLessThan(4 * Math.sqrt((2 * (n - 1)) / runs));
  for (const path of paths)
    expect(Math.abs(path.at(-1).statistic / 10_000 - 1)).toBeLessThan(4 * Math.sqrt(2 / 10_000));
});

test.each([
  [1e8, 1],
  [1, 1e8],
])('%d points × %d runs yield at once, with a small pile', (n, runs) => {
  const { fraction, partial } = simulate({ ...PLAN, target: 'mean', truth: 0, n, runs }).next().value;
  expect(fraction).toBeGreaterThan(0);
  expect(fraction).toBeLessThan(0.001);
  expect(partial.pile.counts.length).toBeLessThan(300);
});

// From mpmath, and by hand for the binomial.
test.each([
  ['variance', 1, 2, 0.5, 0.4393912894677224],
  ['variance', 1, 5, 3, 0.16734762011132237],
  ['variance', 1, 1e8, 1e8 + 1e4, 2.19666353293212e-5],
  ['proportion', 0.25, 4, 1, 27 / 64],
  ['proportion', 0, 4, 0, 1],
  ['proportion', 1, 4, 4, 1],
])('the exact density for a %s of %d, with n = %d, at %d', (target, truth, n, t, expected) => {
  expect(
    density(experimentOf({ target, truth, population: 'gaussian' }).distribution(n), t) / expected,
  ).toBeCloseTo(1, 9);
});

describe.each([
  ['gaussian', 0, 3],
  ['uniform', 0, 1.8],
  ['exponential', 2, 9],
  ['two-peaks', 0, 1.6878],
])('the %s population', (population, skewness, kurtosis) => {
  const shape = POPULATIONS[population];

  test('has the textbook moments, in its density and in its draws', () => {
    const draws = new Float64Array(400_000);
    const random = bulkRandom(2, 0);
    for (let i = 0; i < draws.length; i += 1000) shape.fill(random, draws.subarray(i, i + 1000));
    const grid = times(50_000, (i) => -10 + (i + 0.5) / 1000);
    [1, 0, 1, skewness, kurtosis].forEach((moment, power) => {
      expect(sum(grid.map((z) => z ** power * shape.density(z))) / 1000).toBeCloseTo(moment, 2);
      const error = Math.sqrt(sum(draws.map((z) => (z ** power - moment) ** 2))) / draws.length;
      expect(Math.abs(sum(draws.map((z) => z ** power)) / draws.length - moment)).toBeLessThanOrEqual(
        4 * error,
      );
    });
    expect(shape.kurtosis).toBeCloseTo(kurtosis, 12);
  });

  test.each([
    ['mean', 0],
    ['variance', 1],
    ['covariance', -0.7],
  ])('gives the %s the scatter that its kurtosis predicts', (target, truth) => {
    const experiment = experimentOf({ target, truth, population });
    const pile = finish(pileUp(experiment, { n: 4, runs: 200_000, seed: 1, stream: 0 }));
    const { mean, sd } = experiment.moments(4);
    expect(Math.abs(pile.mean - mean) / sd).toBeLessThan(0.01);
    expect(Math.abs(pile.sd / sd - 1)).toBeLessThan(0.02);
  });
});

test('t is the table’s', () => {
  expect(tMultiplier(0.95, 5)).toBeCloseTo(2.776445105, 8);
  expect(tMultiplier(0.5, 2)).toBeCloseTo(1, 12);
});

test('an interval is the first sample’s x̄ ± t s/√N, and the misses are those that leave out the mean', () => {
  const plan = { ...PLAN, runs: 100 };
  const { held, first } = finish(simulate(plan)).pile.coverage;
  const { xs } = firstPoints(experimentOf(plan), plan.seed, 5);
  const mean = sum(xs) / 5;
  expect(first[0].mean).toBeCloseTo(mean, 12);
  expect(first[0].margin).toBeCloseTo(
    2.776445105 * Math.sqrt(sum(xs.map((x) => (x - mean) ** 2)) / 4 / 5),
    8,
  );
  expect(first.map(({ holds }) => holds)).toEqual(first.map((one) => Math.abs(one.mean) <= one.margin));
  expect(held).toBe(first.filter(({ holds }) => holds).length);
});

// By hand for the coin: of 3 flips, all alike give an interval of no width, and any other sample's holds ½.
// The exponential's is from 4 million samples in NumPy.
test.each([
  ['mean', 'gaussian', 0, 2, 0.8, 0.8],
  ['proportion', 'gaussian', 0.5, 3, 0.95, 0.75],
  ['mean', 'exponential', 0, 5, 0.95, 0.8829],
])('%s, %s: the coverage is right', (target, population, truth, n, level, expected) => {
  const { pile } = finish(simulate({ ...PLAN, target, population, truth, n, level, runs: 100_000 }));
  expect(Math.abs(pile.coverage.held / pile.runs - expected)).toBeLessThan(0.005);
});
