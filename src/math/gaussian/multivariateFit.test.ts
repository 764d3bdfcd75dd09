import { expect, test } from 'vitest';
import { sum, times } from '../arrays';
import cases from './multivariateFit.cases.json';
import { multivariateFit } from './multivariateFit';
import { alongAxes, givenGaussian, mahalanobisSquared } from './planeGaussian';
import { seededRandom, wholeBetween } from '../random/random';

const fitOf = (columns) => multivariateFit(columns.map((column) => Float64Array.from(column)));
const expectClose = (value, truth) => expect(Math.abs(value / truth - 1)).toBeLessThan(1e-8);
const runs = 60 * Number(process.env.FUZZ ?? 1);

// The expected values are from mpmath.
test.each(cases)('$name', ({ columns, probe, logLikelihood, deltaSquared, eigenvalues }) => {
  const fit = fitOf(columns);
  expect(fit.dependent).toEqual([]);
  expectClose(fit.logLikelihood, logLikelihood);
  expectClose(mahalanobisSquared(fit.marginal(0, 1), probe), deltaSquared);
  eigenvalues.forEach((value, k) => expectClose(fit.eigen.values[k], value));
});

test.each([
  ['one point', '1 / 2', [0, 1]],
  ['two points', '0.3 1.7 / 2.9 0.1', [1]],
  ['a constant column', '5 5 5 / 1 2 4', [0]],
  ['a line in decimals', '1 2 3 / 0.1 0.2 0.3', [1]],
  ['a line far from 0', '1000000.1 1000000.2 1000000.4 / 1 2 4', [1]],
  ['a column of totals', '0.1 0.7 0.2 0.4 0.9 / 1.3 0.2 0.6 2.2 1 / 1.4 0.9 0.8 2.6 1.9 / 3 1 4 1 5', [2]],
])('%s is singular', (_, table, dependent) => {
  const fit = fitOf(table.split(' / ').map((column) => column.split(' ').map(Number)));
  expect(fit).toMatchObject({ dependent, logLikelihood: Infinity });
  expect(fit.eigen.values.filter((value) => value === 0)).toHaveLength(dependent.length);
  expect(fit.marginal(0, 1).isSingular).toBe(dependent[0] < 2);
});

test('the corners of a square have no long axis', () => {
  const fit = fitOf([
    [0.1, 0.1, 0.7, 0.7],
    [0.1, 0.7, 0.1, 0.7],
  ]);
  expect(fit.covariance[0][1]).toBe(0);
  expect(fit.marginal(0, 1).angle).toBeNull();
});

test('D points or fewer are singular in D columns, and more are not, in any units', () => {
  const random = seededRandom(1);
  for (let run = 0; run < runs; run++) {
    const [size, n] = [wholeBetween(random, 2, 8), wholeBetween(random, 1, 12)];
    const units = times(size, () => 10 ** wholeBetween(random, -99, 99));
    const fit = fitOf(units.map((unit) => times(n, () => random() * unit)));
    expect(fit.dependent).toHaveLength(Math.max(0, size - n + 1));
  }
});

test.each([1, 1e-5])(
  'over many blocks at a thickness of %d, turned points have variances λ, and Δ² averages 2',
  (thickness) => {
    const random = seededRandom(2);
    const xs = times(2000, () => 50 + random());
    const ys = xs.map((x) => thickness * random() - 2 * x);
    const plane = fitOf([xs, times(2000, random), ys]).marginal(0, 2);
    alongAxes(plane, xs, ys).forEach((along, k) =>
      expectClose(sum(along.map((y) => y * y)) / 2000, plane.variances[k]),
    );
    expectClose(sum(xs.map((x, i) => mahalanobisSquared(plane, [x, ys[i]]))) / 2000, 2);
  },
);

test('a given covariance keeps its digits next to ρ = 1', () => {
  // [3, c; c, 3] has the eigenvalue 3 − c along (1, −1).
  const c = 3 - 1e-12;
  const plane = givenGaussian([0, 0], { xx: 3, xy: c, yy: 3 });
  expectClose(plane.variances[1], 3 - c);
  expectClose(mahalanobisSquared(plane, [1, -1]), 2 / (3 - c));
});
