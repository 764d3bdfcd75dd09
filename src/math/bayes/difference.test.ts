import fc from 'fast-check';
import { expect, test } from 'vitest';
import { beta } from '../distributions/beta';
import { density } from '../distributions/distribution';
import { PROPORTIONS, RATES } from './conjugateLine';
import { difference } from './difference';
import cases from './difference.cases.json';
import { expectedLeads, logBayesFactorOfTwo } from './twoGroups';

const LINES = { beta: PROPORTIONS, gamma: RATES };
const numRuns = 150 * Number(process.env.FUZZ ?? 1);
const miss = (found, wanted) => Math.abs(found / wanted - 1);

test.each(cases)(
  '$family $first less $second agrees with mpmath',
  ({ family, first, second, tails, lead }) => {
    const gap = difference(LINES[family], first, second);
    const mirrored = difference(LINES[family], second, first);
    for (const [d, above, below] of tails) {
      expect(miss(gap.tails(d).above, above), `above ${d}`).toBeLessThan(1e-8);
      expect(miss(mirrored.tails(-d).below, above), `mirrored at ${d}`).toBeLessThan(1e-8);
      if (below > 1e-15) expect(miss(gap.tails(d).below, below), `below ${d}`).toBeLessThan(1e-8);
      if (d !== 0 && Math.min(above, below) > 1e-7)
        expect(miss(gap.upperQuantile(above), d), `quantile ${d}`).toBeLessThan(1e-4);
    }
    expect(miss(expectedLeads(LINES[family], first, second, gap.tails(0))[0], lead)).toBeLessThan(1e-8);
    expect(miss(expectedLeads(LINES[family], second, first, mirrored.tails(0))[1], lead)).toBeLessThan(1e-8);
  },
);

test('two flat beliefs differ by a triangle, and two exponential ones by a Laplace', () => {
  const [triangle, laplace] = [difference(PROPORTIONS, [1, 1], [1, 1]), difference(RATES, [1, 2], [1, 2])];
  for (const d of [-0.9, -0.2, 0, 0.5]) {
    expect(density(triangle, d)).toBeCloseTo(1 - Math.abs(d), 3);
    expect(density(laplace, d)).toBeCloseTo(Math.exp(-2 * Math.abs(d)), 3);
  }
  expect(triangle.quantile(0.02)).toBeCloseTo(-0.8, 7);
  expect(laplace.upperQuantile(0.025)).toBeCloseTo(Math.log(20) / 2, 7);
});

test.each([
  ['beta', [31, 71], [19, 83]],
  ['beta', [7, 900], [13, 13]],
  ['beta', [4, 8], [2, 9]],
  ['beta', [0.5, 3.5], [0.7, 4]],
  ['gamma', [7, 1], [7, 1.1]],
  ['gamma', [2, 1], [400, 100]],
])('the density of %s %j less %j is the slope of its tail', (family, first, second) => {
  const gap = difference(LINES[family], first, second);
  const sd = Math.sqrt(gap.variance);
  for (const d of [-1, -0.3, 0.5, 2].map((z) => gap.mean + z * sd)) {
    const slope = (gap.tails(d + sd / 1000).below - gap.tails(d - sd / 1000).below) / (sd / 500);
    expect(miss(density(gap, d), slope)).toBeLessThan(1e-3);
  }
});

const shape = fc.oneof(
  fc.integer({ min: -300, max: 900 }).map((power) => 10 ** (power / 100)),
  fc.constantFrom(0.001, 0.5, 1, 2, 1e9),
);
const parameters = fc.tuple(shape, shape);

test('the chance that one rate is the greater is a tail of a Beta', () => {
  const holds = ([a, b], [c, d]) => {
    const exact = b < d ? beta(a, c).tails(b / (b + d)).above : beta(c, a).tails(d / (b + d)).below;
    if (exact > 1e-290)
      expect(miss(difference(RATES, [a, b], [c, d]).tails(0).above, exact)).toBeLessThan(1e-8);
  };
  fc.assert(fc.property(parameters, parameters, holds), { seed: 1, numRuns });
});

test.each(Object.keys(LINES))(
  'the true quantile of a %s difference is within 1e-5 of the interval',
  (family) => {
    const holds = (first, second, tail) => {
      const gap = difference(LINES[family], first, second);
      const [low, high] = [gap.quantile(tail), gap.upperQuantile(tail)];
      const slack = Math.max(1e-5 * (high - low), 1e-12 * Math.max(-low, high), 1e-270);
      expect(gap.tails(low - slack).below).toBeLessThanOrEqual(tail);
      expect(gap.tails(low + slack).below).toBeGreaterThanOrEqual(tail);
      expect(gap.tails(high + slack).above).toBeLessThanOrEqual(tail);
      expect(gap.tails(high - slack).above).toBeGreaterThanOrEqual(tail);
    };
    fc.assert(fc.property(parameters, parameters, fc.constantFrom(0.25, 0.025, 5e-7), holds), {
      seed: 2,
      numRuns,
    });
  },
);

test('the Bayes factor is a ratio of evidences', () => {
  // A head, and a tail: 1/2 · 1/2 apart, and 1/6 together.
  expect(
    logBayesFactorOfTwo(
      PROPORTIONS,
      [1, 1],
      [
        [1, 0],
        [0, 1],
      ],
    ),
  ).toBeCloseTo(Math.log(1.5), 12);
  // No events in two exposures of 1: 1/2 · 1/2 apart, and 1/3 together.
  expect(
    logBayesFactorOfTwo(
      RATES,
      [1, 1],
      [
        [0, 1],
        [0, 1],
      ],
    ),
  ).toBeCloseTo(Math.log(0.75), 12);
  // From mpmath's log Gamma.
  expect(
    miss(
      logBayesFactorOfTwo(
        PROPORTIONS,
        [0.001, 0.001],
        [
          [6e8, 4e8],
          [600040000, 399960000],
        ],
      ),
      -14.318187782543113,
    ),
  ).toBeLessThan(1e-8);
});
