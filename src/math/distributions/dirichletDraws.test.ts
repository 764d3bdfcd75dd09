import { expect, test } from 'vitest';
import { sum, times } from '../arrays';
import { dirichletDraw, steadyDraws } from './dirichletDraws';
import { seededRandom } from '../random/random';

const DRAWS = 40_000;

test.each([
  // The mean is a / s and the variance a (s − a) / (s² (s + 1)), where s is the sum of the shapes.
  [[0.001, 0.002], 1 / 3, 2 / 9 / 1.003],
  [[0.2, 0.2, 0.2], 1 / 3, 2 / 9 / 1.6],
  [[8, 5, 3], 1 / 2, 1 / 4 / 17],
  [[1e9, 1e9, 2e9], 1 / 4, 3 / 16 / (4e9 + 1)],
])('the first share of Dirichlet(%j) has the right mean and variance', (shapes, mean, variance) => {
  const random = seededRandom(1);
  for (const draws of [times(DRAWS, () => dirichletDraw(shapes, random)), steadyDraws(DRAWS, 2)(shapes)]) {
    const misses = draws.map(([share]) => share - mean);
    expect(Math.abs(sum(misses) / DRAWS)).toBeLessThan(4 * Math.sqrt(variance / DRAWS));
    expect(Math.abs(sum(misses.map((miss) => miss ** 2)) / DRAWS / variance - 1)).toBeLessThan(0.03);
    expect(draws.every((shares) => Math.abs(sum(shares) - 1) < 1e-12)).toBe(true);
  }
});

test('a small change of shape moves nearly every draw only a little', () => {
  const draw = steadyDraws(500, 1);
  const [before, after] = [draw([8, 5, 3]), draw([8.1, 5, 3])];
  expect(before.filter(([share], i) => Math.abs(share - after[i][0]) < 0.01).length).toBeGreaterThan(490);
});
