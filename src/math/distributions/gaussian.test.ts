import { expect, test } from 'vitest';
import { sum, times } from '../arrays';
import { gaussian, normalDensity, normalLogDensity } from './gaussian';
import { equalTailedInterval } from './summaries';

// The expected values are from mpmath.

test.each([
  [0, 0, 1, -0.9189385332046728],
  [1.5, -1, 2, -2.393335713764618],
  [100, 0, 1, -5000.918938533205],
  [2e-100, 0, 1e-100, 227.3395707661999],
  [1e100, 0, 1e100, -231.67744783260923],
])('the log density at %d of mean %d and standard deviation %d', (x, mean, sd, expected) => {
  expect(normalLogDensity(x, mean, sd) / expected).toBeCloseTo(1, 13);
});

test('the density has area 1', () => {
  expect(sum(times(401, (i) => 0.1 * normalDensity(0.1 * i - 17, 3, 2)))).toBeCloseTo(1, 12);
});

test.each([
  [0.5, 0.6744897501960817],
  [0.95, 1.959963984540054],
  [0.999999, 4.891638475692932],
])('probability %d lies within %d standard deviations', (level, reach) => {
  expect(equalTailedInterval(gaussian(0, 1), level)[1]).toBeCloseTo(reach, 12);
});
