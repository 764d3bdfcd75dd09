import { expect, test } from 'vitest';
import { sum } from '../arrays';
import { normalSample } from './normalSample';

test.each([
  [5, 1.5],
  [1e9, 0.01],
  [0, 1e-100],
  [-3e50, 2e49],
])('draws around %d with standard deviation %d have a Gaussian’s first four moments', (mean, sd) => {
  const n = 40_000;
  const scores = normalSample(n, mean, sd, 7).map((x) => (x - mean) / sd);
  // Each power with its expectation and its variance.
  for (const [power, expected, variance] of [
    [1, 0, 1],
    [2, 1, 2],
    [3, 0, 15],
    [4, 3, 96],
  ]) {
    const moment = sum(scores.map((z) => z ** power)) / n;
    expect(Math.abs(moment - expected)).toBeLessThan(4 * Math.sqrt(variance / n));
  }
});

test('a seed and a stream fix the draws, which are short decimals', () => {
  const draws = normalSample(50, 5, 1.5, 3);
  expect(normalSample(50, 5, 1.5, 3)).toEqual(draws);
  expect(normalSample(50, 5, 1.5, 4)).not.toEqual(draws);
  expect(normalSample(50, 5, 1.5, 3, 1)).not.toEqual(draws);
  expect(draws.join()).not.toMatch(/\.\d{3}/);
});
