import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum, times } from '../arrays';
import { seededRandom } from '../random/random';
import { density } from './distribution';
// Rows of x, its log density, and its smaller tail, from mpmath at 130 digits, at the limits of the parameters.
import cases from './families.cases.json';
import { highestDensityRegion, plotRange, probabilityBetween } from './summaries';

const make = Object.assign(
  {},
  ...Object.values(import.meta.glob(['./*.ts', '!./*.test.ts'], { eager: true })),
);
const error = (found, expected) => (found === expected ? 0 : Math.abs(found / expected - 1));

test.each(cases as [string, number[], [number, number, string, number][]][])(
  '%s(%j) agrees with mpmath',
  (name, parameters, rows) => {
    const distribution = make[name](...parameters);
    expect(rows.length).toBeGreaterThan(0);
    for (const [x, logDensity, side, tail] of rows) {
      expect(Math.abs(distribution.logDensity(x) - logDensity), `density at ${x}`).toBeLessThan(2e-9);
      expect(error(distribution.tails(x)[side], tail), `tail at ${x}`).toBeLessThan(2e-9);
      // A step of a discrete distribution is met from just inside it.
      const inside = distribution.isDiscrete ? Math.exp(logDensity) / 2 : 0;
      const found =
        side === 'below' ? distribution.quantile(tail - inside) : distribution.upperQuantile(tail + inside);
      expect(error(found, x), `quantile at ${x}`).toBeLessThan(distribution.isDiscrete ? 1e-15 : 2e-9);
    }
  },
);

const ordinary = Object.entries({
  bernoulli: [0.3],
  binomial: [20, 0.25],
  geometric: [0.2],
  negativeBinomial: [2.5, 0.4],
  poisson: [3.5],
  hypergeometric: [52, 13, 45],
  betaBinomial: [12, 2, 3],
  discreteUniform: [-2, 6],
  uniform: [1, 7],
  gaussian: [2, 3],
  logNormal: [1, 0.3],
  halfNormal: [3],
  studentT: [12, 2, 3],
  laplace: [1, 2],
  logistic: [1, 2],
  exponential: [3],
  gamma: [4, 3],
  inverseGamma: [12, 2],
  chiSquared: [5],
  weibull: [1.5, 3],
  pareto: [12, 3],
  fisherF: [5, 24],
  beta: [2, 5],
});

describe.each(ordinary)('%s(%j)', (name, parameters) => {
  const distribution = make[name](...parameters);
  const { mean, variance, mode, isDiscrete } = distribution;

  test('has the moments and the mode of its density', () => {
    // A continuous average is an integral over the log-odds t of the quantile.
    const points = isDiscrete
      ? times(400, (i) => [i - 5, density(distribution, i - 5)])
      : times(2001, (i) => {
          const t = (i - 1000) / 25;
          const tail = 1 / (1 + Math.exp(Math.abs(t)));
          return [
            t < 0 ? distribution.quantile(tail) : distribution.upperQuantile(tail),
            (tail * (1 - tail)) / 25,
          ];
        });
    expect(error(sum(points.map(([x, weight]) => x * weight)), mean)).toBeLessThan(1e-7);
    expect(error(sum(points.map(([x, weight]) => (x - mean) ** 2 * weight)), variance)).toBeLessThan(1e-7);
    const highest = Math.max(...points.map(([x]) => distribution.logDensity(x)));
    expect(distribution.logDensity(mode ?? Math.round(mean))).toBeGreaterThan(highest - 1e-12);
  });

  test('draws about its mean', () => {
    const random = seededRandom(1);
    const average = sum(times(400, () => distribution.draw(random))) / 400;
    expect(Math.abs(average - mean)).toBeLessThan(4 * Math.sqrt(variance / 400));
  });
});

test('at any parameters, quantiles invert tails and the frame is a finite range', () => {
  const shape = fc.integer({ min: -300, max: 600 }).map((power) => 10 ** (power / 100));
  const count = fc.integer({ min: 0, max: 90 }).map((power) => Math.round(10 ** (power / 10)));
  const chance = fc.integer({ min: -200, max: 200 }).map((t) => 1 / (1 + Math.exp(t / 10)));
  const of = (name, ...parameters) => fc.tuple(fc.constant(name), ...parameters);
  const family = fc.oneof(
    ...['gamma', 'inverseGamma', 'beta', 'fisherF', 'weibull', 'pareto'].map((name) =>
      of(name, shape, shape),
    ),
    of('studentT', shape, fc.constant(0), shape),
    of('binomial', count, chance),
    of('negativeBinomial', shape, chance),
    of('poisson', count),
    of('betaBinomial', count, shape, shape),
  );
  const holds = ([name, ...parameters], tail) => {
    const distribution = make[name](...parameters);
    const x = distribution.upperQuantile(tail);
    const nudge = distribution.isDiscrete ? Math.max(1, x * 1e-15) : Math.abs(x) * 1e-9 + 1e-290;
    expect(x).not.toBeNaN();
    if (Math.abs(x) < 1e290) {
      expect(distribution.tails(x - nudge).above).toBeGreaterThanOrEqual(tail * (1 - 1e-9));
      expect(distribution.tails(distribution.isDiscrete ? x : x + nudge).above).toBeLessThanOrEqual(
        tail * (1 + 1e-9),
      );
    }
    const [low, high] = plotRange(distribution);
    expect(high - low >= 0 && high - low < Infinity).toBe(true);
  };
  fc.assert(fc.property(family, fc.constantFrom(1e-100, 1e-9, 0.025, 0.4, 0.999), holds), {
    seed: 1,
    numRuns: 1500,
  });
});

test('a quantile that falls exactly on a step takes that step', () => {
  expect(make.binomial(3, 0.5).quantile(0.5)).toBe(1);
  expect(times(9, (k) => make.betaBinomial(9, 1, 1).quantile((k + 1) / 10))).toEqual(times(9, (k) => k));
  expect(make.geometric(0.5).quantile(0.875)).toBe(3);
});

test.each([
  ['binomial', [5, 0], 0],
  ['binomial', [5, 1], 5],
  ['binomial', [0, 0.4], 0],
  ['betaBinomial', [0, 2, 3], 0],
  ['geometric', [1], 1],
  ['negativeBinomial', [3, 1], 0],
  ['poisson', [0], 0],
  ['hypergeometric', [9, 4, 9], 4],
  ['hypergeometric', [1, 1, 1], 1],
])('%s(%j) is certain to be %d', (name, parameters, value) => {
  const distribution = make[name](...parameters);
  expect([distribution.mean, distribution.variance, distribution.quantile(0.3)]).toEqual([value, 0, value]);
  expect([density(distribution, value), probabilityBetween(distribution, value, value)]).toEqual([1, 1]);
});

test('the variance of a narrow Weibull keeps its digits', () => {
  expect(error(make.weibull(1e6, 1).variance, 1.6449297637827162e-12)).toBeLessThan(1e-10);
});

test('the probability of a range includes both ends, and keeps its digits when it is narrow or far out', () => {
  const normal = make.gaussian(0, 1);
  expect(error(probabilityBetween(make.binomial(3, 0.5), 0.2, 2), 6 / 8)).toBeLessThan(1e-14);
  expect(probabilityBetween(make.binomial(3, 0.5), 1.2, 1.8)).toBe(0);
  expect(error(probabilityBetween(normal, 0, 1e-12), 1e-12 / Math.sqrt(2 * Math.PI))).toBeLessThan(1e-12);
  expect(error(probabilityBetween(make.discreteUniform(1, 1e9), 5e8, 5e8), 1e-9)).toBeLessThan(1e-12);
  const far = probabilityBetween(make.exponential(1), 200, 201);
  expect(error(far, Math.exp(-200) - Math.exp(-201))).toBeLessThan(1e-12);
});

test('a highest-density interval has equal density at its ends and holds its level', () => {
  for (const distribution of [
    make.gamma(3, 2),
    make.inverseGamma(0.5, 2),
    make.beta(1.2, 9),
    make.studentT(3, 1, 2),
  ]) {
    const [[low, high]] = highestDensityRegion(distribution, 0.9);
    expect(distribution.logDensity(low)).toBeCloseTo(distribution.logDensity(high), 9);
    expect(probabilityBetween(distribution, low, high)).toBeCloseTo(0.9, 11);
  }
  expect(highestDensityRegion(make.beta(1, 1), 0.9)).toEqual([]);
});
