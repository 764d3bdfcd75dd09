import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum, times } from '../arrays';
import { beta as betaOf } from './beta';
// Computed with mpmath at 60 digits, across the limits of the inputs.
import cases from './beta.cases.json';
import { betaBinomial } from './betaBinomial';
import { binomial } from './binomial';
import { dirichletMode, logEvidence } from './dirichlet';
import { density } from './distribution';
import { equalTailedInterval, highestDensityRegion, standardDeviation } from './summaries';

const betaInterval = (level, a, b) => equalTailedInterval(betaOf(a, b), level);
const betaHighestDensity = (level, a, b) => highestDensityRegion(betaOf(a, b), level);
const massesOf = (distribution) => times(distribution.support[1] + 1, (k) => density(distribution, k));

const shape = fc.integer({ min: -300, max: 900 }).map((power) => 10 ** (power / 100));

test.each(cases)(
  'Beta agrees with mpmath for %j',
  ({ alpha, beta, heads, tails, level, threshold }, expected) => {
    const [a, b] = [alpha + heads, beta + tails];
    const [interval, dense] = [betaInterval(level, a, b), betaHighestDensity(level, a, b)];
    const found = {
      'interval-low': interval[0],
      'interval-high': interval[1],
      'hdi-low': dense.length === 1 ? dense[0][0] : null,
      'hdi-high': dense.length === 1 ? dense[0][1] : null,
      'below-threshold': betaOf(a, b).tails(threshold).below,
      'density-at-threshold': density(betaOf(a, b), threshold),
      'log-evidence': logEvidence([alpha, beta], [heads, tails]),
    };
    for (const [name, value] of Object.entries(expected)) {
      const slack = 2e-9 * Math.abs(value) + (name === 'log-evidence' ? 1e-14 : 1e-300);
      if (value === null) expect(found[name], name).toBeNull();
      else expect(Math.abs(found[name] - value), name).toBeLessThanOrEqual(slack);
    }
  },
);

describe('highest-density regions', () => {
  test('the arcsine law splits evenly, at the points that its closed-form CDF gives', () => {
    const [left, right] = betaHighestDensity(0.8, 0.5, 0.5);
    expect(left[1]).toBeCloseTo(Math.sin(0.2 * Math.PI) ** 2, 11);
    expect(right[0]).toBeCloseTo(Math.cos(0.2 * Math.PI) ** 2, 11);
  });

  test('are ordered, and no longer than the equal-tailed interval', () => {
    const holds = (a, b, level) => {
      const pieces = betaHighestDensity(level, a, b);
      const [low, high] = betaInterval(level, a, b);
      expect(pieces.every(([from, to]) => from >= 0 && from <= to && to <= 1)).toBe(true);
      expect(sum(pieces.map(([from, to]) => to - from))).toBeLessThanOrEqual(
        (high - low) * (1 + 1e-7) + 1e-15,
      );
    };
    fc.assert(fc.property(shape, shape, fc.constantFrom(0.5, 0.95, 0.999999), holds), {
      seed: 1,
      numRuns: 2000,
    });
  });
});

describe('forecasts', () => {
  test('match closed forms', () => {
    massesOf(binomial(3, 0.25)).forEach((mass, k) => expect(mass).toBeCloseTo([27, 27, 9, 1][k] / 64, 14));
    // Under a flat prior every number of heads is equally likely.
    massesOf(betaBinomial(9, 1, 1)).forEach((mass) => expect(mass).toBeCloseTo(0.1, 14));
  });

  test('have the mean and spread of their formulas', () => {
    const holds = (a, b, n) => {
      const masses = massesOf(betaBinomial(n, a, b));
      const mean = sum(masses.map((mass, k) => k * mass));
      expect(mean / ((n * a) / (a + b))).toBeCloseTo(1, 8);
      expect(
        Math.sqrt(sum(masses.map((mass, k) => (k - mean) ** 2 * mass))) /
          standardDeviation(betaBinomial(n, a, b)),
      ).toBeCloseTo(1, 6);
    };
    fc.assert(fc.property(shape, shape, fc.integer({ min: 1, max: 1000 }), holds), { seed: 2 });
  });
});

test('the mode is undefined where no single point is most probable', () => {
  expect(dirichletMode([3, 2, 2])).toEqual([0.5, 0.25, 0.25]);
  expect(dirichletMode([0.5, 1])).toEqual([0, 1]);
  for (const shapes of [
    [1, 1],
    [0.5, 0.5],
    [0.5, 2, 2],
  ])
    expect(dirichletMode(shapes)).toBeNull();
});
