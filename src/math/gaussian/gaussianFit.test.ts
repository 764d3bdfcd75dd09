import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../arrays';
import { fitGaussian, gaussianLogLikelihood, gaussianSlopes, likelihoodContour } from './gaussianFit';
import { normalLogDensity } from '../distributions/gaussian';

const numRuns = 200 * Number(process.env.FUZZ ?? 1);
const tenths = (min, max) => fc.integer({ min: 10 * min, max: 10 * max }).map((count) => count / 10);
const samples = fc
  .uniqueArray(tenths(-9, 9), { minLength: 2, maxLength: 20 })
  .map((xs) => Float64Array.from(xs));

// The expected values are from mpmath.
test.each([
  [[2.1, 3.4, 1.9, 5.6, 4.2], 3, 2, -8.676061562100903, -9.35792856882309],
  [[1e9, 1e9 + 1, 1e9 + 2], 1e9 + 0.5, 0.25, -3.648617937451772, -20.597932516254346],
  [[1e15, 1e15 + 0.125, 1e15 + 0.125], 1e15, 0.1, 4.237625120589901, 2.588439679368119],
  [[1e100, -1e100, 5e99], 1e99, 1e100, -694.5442098971758, -694.6223434978277],
  [[1e-100, 2e-100, 6e-100], 0, 1e-100, 684.208044737179, 667.5187122985997],
  [[1e-200, 2e-200, 6e-200], 0, 1e-100, 1374.983572635393, 688.0187122985997],
])('the log-likelihood of %j, at the maximum and at a guess', (xs, mu, sigma, maximum, guessed) => {
  const fit = fitGaussian(Float64Array.from(xs));
  expect(fit.logLikelihood / maximum).toBeCloseTo(1, 11);
  expect(gaussianLogLikelihood(fit, mu, sigma) / guessed).toBeCloseTo(1, 11);
});

test('equal points have no maximum, and no points have no fit', () => {
  expect(fitGaussian(Float64Array.of(0.1, 0.1, 0.1))).toMatchObject({ sd: 0, logLikelihood: Infinity });
  expect(fitGaussian(new Float64Array())).toBeNull();
});

test('the sufficient statistics give the sum of the points’ terms, which no guess lifts above the maximum', () => {
  const holds = (xs, mu, sigma) => {
    const fit = fitGaussian(xs);
    const direct = sum(xs.map((x) => normalLogDensity(x, mu, sigma)));
    expect(gaussianLogLikelihood(fit, mu, sigma)).toBeCloseTo(direct, 8);
    expect(direct).toBeLessThanOrEqual(fit.logLikelihood + 1e-10);
    expect(gaussianLogLikelihood(fit, fit.mean, fit.sd)).toBeCloseTo(fit.logLikelihood, 9);
  };
  fc.assert(fc.property(samples, tenths(-9, 9), tenths(0.5, 9), holds), { seed: 1, numRuns });
});

test('the slopes match finite differences', () => {
  const step = 1e-5;
  const holds = (xs, mu, sigma) => {
    const at = (mean, variance) => sum(xs.map((x) => normalLogDensity(x, mean, Math.sqrt(variance))));
    const slopes = gaussianSlopes(fitGaussian(xs), mu, sigma);
    const variance = sigma ** 2;
    expect(slopes.mu).toBeCloseTo((at(mu + step, variance) - at(mu - step, variance)) / (2 * step), 5);
    expect(slopes.variance).toBeCloseTo((at(mu, variance + step) - at(mu, variance - step)) / (2 * step), 5);
  };
  fc.assert(fc.property(samples, tenths(-9, 9), tenths(1, 9), holds), { seed: 2, numRuns });
});

test.each([0.025, 0.9])('a contour keeps %d a point below the maximum', (drop) => {
  const at = (mu, sigma) => normalLogDensity(-1, mu, sigma) + normalLogDensity(1, mu, sigma);
  for (const [mu, sigma] of likelihoodContour(drop))
    expect(at(0, 1) - at(mu, sigma)).toBeCloseTo(2 * drop, 8);
});
