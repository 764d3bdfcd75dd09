import { expect, test } from 'vitest';
import { sum, times } from '../arrays';
import {
  bivariateSampler,
  covarianceFrom,
  ellipsePoints,
  principalAxes,
  radiusSquaredFor,
} from './bivariate';
import { seededRandom } from '../random/random';

test.each([
  [2, 1, 2, 3, 1, 45],
  [2, -1, 2, 3, 1, -45],
  [1, -0, 4, 4, 1, 90],
  [2, -2, 5, 6, 1, (-Math.atan(2) * 180) / Math.PI],
  [1e18, 0.6, 1e-18, 1e18, 0.64e-18, 0],
  [2e200, 1e200, 2e200, 3e200, 1e200, 45],
])('the axes of [%d, %d, %d]', (xx, xy, yy, major, minor, angle) => {
  const axes = principalAxes({ xx, xy, yy });
  expect(axes.variances[0] / major).toBeCloseTo(1, 13);
  expect(axes.variances[1] / minor).toBeCloseTo(1, 13);
  expect(axes.angle).toBeCloseTo(angle, 12);
});

test('a circle has no angle', () => {
  expect(principalAxes({ xx: 3, xy: 0, yy: 3 }).angle).toBeNull();
});

// Σ = [4, 3; 3, 9] about (1, −2), whose inverse is [9, −3; −3, 4]/27.
const covariance = covarianceFrom(2, 3, 0.5);
const deltaSquared = ([x, y]: number[]) =>
  (9 * (x! - 1) ** 2 - 6 * (x! - 1) * (y! + 2) + 4 * (y! + 2) ** 2) / 27;

test('Δ² is constant on an ellipse', () => {
  for (const point of ellipsePoints([1, -2], covariance, 5)) expect(deltaSquared(point)).toBeCloseTo(5, 12);
});

test('draws have the right moments, and the 90% ellipse holds 90% of them', () => {
  const points = times(40_000, bivariateSampler(seededRandom(1), [1, -2], covariance));
  const average = (of: (point: [number, number]) => number) => sum(points.map(of)) / points.length;
  expect(average(([x]) => x)).toBeCloseTo(1, 1);
  expect(average(([, y]) => y)).toBeCloseTo(-2, 1);
  expect(average(([x]) => (x - 1) ** 2 / 4)).toBeCloseTo(1, 1);
  expect(average(([, y]) => (y + 2) ** 2 / 9)).toBeCloseTo(1, 1);
  expect(average(([x, y]) => ((x - 1) * (y + 2)) / 3)).toBeCloseTo(1, 1);
  expect(average((point) => Number(deltaSquared(point) <= radiusSquaredFor(0.9)))).toBeCloseTo(0.9, 2);
});
