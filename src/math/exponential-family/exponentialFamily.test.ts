import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum, times } from '../arrays';
import {
  bernoulli,
  categorical,
  gaussian,
  gaussianFromNatural,
  sharesFromNatural,
  withShare,
} from './exponentialFamily';
import { normalDensity } from '../distributions/gaussian';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const shares = fc
  .array(between(0.05, 1), { minLength: 2, maxLength: 20 })
  .map((weights) => weights.map((weight) => weight / sum(weights)));
const etaOf = ({ coordinates }) => coordinates.map(({ eta }) => eta);

/** Each member comes with its outcomes, as a probability and a vector T, so that moments of T are plain sums. */
const members = fc.oneof(
  between(0.02, 0.98).map((p) => ({
    member: bernoulli(p),
    outcomes: [
      [p, [1]],
      [1 - p, [0]],
    ],
  })),
  shares.map((q) => ({
    member: categorical(q),
    outcomes: q.map((share, x) => [share, q.map((_, i) => Number(i === x))]),
  })),
  fc.tuple(between(-3, 3), between(0.5, 2)).map(([mu, sigma]) => ({
    member: gaussian(mu, sigma),
    outcomes: times(201, (i) => mu + ((i - 100) * sigma) / 10).map((x) => [
      (normalDensity(x, mu, sigma) * sigma) / 10,
      [x, (-x * x) / 2],
    ]),
  })),
);

test('the gradient of A is E[T], and its curvature is Var[T]', () => {
  const holds = ({ member, outcomes }) => {
    member.coordinates.forEach(({ eta, mean, variance, logPartitionAt: A, slopeAt }, i) => {
      const expected = sum(outcomes.map(([p, T]) => p * T[i]));
      const spread = sum(outcomes.map(([p, T]) => p * (T[i] - expected) ** 2));
      const h = 1e-4;
      expect(A(eta)).toBeCloseTo(member.logPartition, 11);
      expect((A(eta + h) - A(eta - h)) / (2 * h)).toBeCloseTo(expected, 5);
      expect((A(eta + h) - 2 * A(eta) + A(eta - h)) / h ** 2 / spread).toBeCloseTo(1, 3);
      expect(mean).toBeCloseTo(expected, 10);
      expect(slopeAt(eta)).toBeCloseTo(expected, 10);
      expect(variance).toBeCloseTo(spread, 9);
    });
  };
  fc.assert(fc.property(members, holds), { seed: 1, numRuns: 300 });
});

test('a slope leads back to its natural parameter', () => {
  const holds = ({ member }, eta) => {
    for (const { slopeAt, etaWithSlope } of member.coordinates)
      expect(etaWithSlope(slopeAt(eta))).toBeCloseTo(eta, 9);
  };
  fc.assert(fc.property(members, between(0.1, 4), holds), { seed: 2 });
  expect([0, 1].map(bernoulli(0.5).coordinates[0].etaWithSlope)).toEqual([null, null]);
  expect(gaussian(1, 1).coordinates[1].etaWithSlope(0)).toBeNull();
});

test('natural parameters lead back to the usual ones, and a share moves only its own', () => {
  const holds = (q, share) => {
    const eta = etaOf(categorical(q));
    expect(sharesFromNatural(eta)).toEqual(q.map((value) => expect.closeTo(value, 12)));
    const moved = withShare(q, 0, share);
    expect(sum(moved)).toBeCloseTo(1, 12);
    expect(etaOf(categorical(moved)).slice(1)).toEqual(
      eta.slice(1).map((value) => expect.closeTo(value, 12)),
    );
  };
  fc.assert(fc.property(shares, between(0.01, 0.99), holds), { seed: 3 });
  expect(gaussianFromNatural([0.375, 0.25])).toEqual({ mu: 1.5, sigma: 2 });
});

test('A keeps its digits at the limits', () => {
  expect(bernoulli(1e-30).logPartition / 1e-30).toBeCloseTo(1, 12);
  expect(gaussian(1e-100, 1e-100).logPartition).toBeCloseTo(0.5 - 100 * Math.LN10, 10);
  expect(gaussian(1, 1e-100).coordinates[0].logPartitionAt(1e200) / 5e199).toBeCloseTo(1, 12);
  expect(categorical([0.5, 0.5]).coordinates[0].logPartitionAt(1000)).toBe(1000);
});
