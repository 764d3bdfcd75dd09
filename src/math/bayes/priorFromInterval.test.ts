import fc from 'fast-check';
import { expect, test } from 'vitest';
import { beta } from '../distributions/beta';
import { gamma } from '../distributions/gamma';
import { equalTailedInterval } from '../distributions/summaries';
import { betaFromInterval } from './betaFromInterval';
import { gammaFromInterval, gaussianFromInterval } from './priorFromInterval';

test('closed forms: flat, the arcsine, the exponential and the standard Gaussian', () => {
  expect(betaFromInterval([0.05, 0.95], 0.9)).toEqual({ a: expect.closeTo(1, 8), b: expect.closeTo(1, 8) });
  const arcsine = [0.1, 0.9].map((p) => Math.sin((Math.PI * p) / 2) ** 2);
  expect(betaFromInterval(arcsine, 0.8)).toEqual({ a: expect.closeTo(0.5, 8), b: expect.closeTo(0.5, 8) });
  const exponential = [-Math.log(0.95) / 3, -Math.log(0.05) / 3];
  expect(gammaFromInterval(exponential, 0.9)).toEqual({
    shape: expect.closeTo(1, 8),
    rate: expect.closeTo(3, 8),
  });
  expect(gaussianFromInterval([-1.959963984540054, 1.959963984540054], 0.95)).toEqual({
    mean: 0,
    sd: expect.closeTo(1, 12),
  });
});

test('a prior is found again from its own interval', () => {
  const shape = fc.integer({ min: -4, max: 50 }).map((tenths) => 10 ** (tenths / 10));
  const holds = (first, second, level) => {
    const { a, b } = betaFromInterval(equalTailedInterval(beta(first, second), level), level);
    const { shape, rate } = gammaFromInterval(equalTailedInterval(gamma(first, second), level), level);
    for (const ratio of [a / first, b / second, shape / first, rate / second])
      expect(ratio).toBeCloseTo(1, 5);
  };
  fc.assert(fc.property(shape, shape, fc.constantFrom(0.5, 0.9, 0.99), holds), { seed: 1, numRuns: 150 });
});
