import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum, times } from '../arrays';
import { covarianceFrom } from './bivariate';
import { conditionalGaussian } from './conditional';
import { multivariateFit } from './multivariateFit';
import { givenGaussian } from './planeGaussian';

const between = (min, max) => fc.double({ min, max, noNaN: true });

test('it has the mean and variance of the joint density along the slice', () => {
  const holds = (sd1, sd2, rho, at, unknown) => {
    const [mean, sds] = [
      [1, -2],
      [sd1, sd2],
    ];
    const point = mean.map((center, i) => center + at * sds[i]);
    const zs = times(801, (i) => (i - 400) / 40);
    const weights = zs.map((z) => Math.exp(-(z * z - 2 * rho * z * at + at * at) / (2 * (1 - rho * rho))));
    const average = (f) =>
      sum(zs.map((z, i) => weights[i] * f(mean[unknown] + z * sds[unknown]))) / sum(weights);
    const found = conditionalGaussian(givenGaussian(mean, covarianceFrom(sd1, sd2, rho)), unknown, point);
    expect(found.mean).toBeCloseTo(
      average((x) => x),
      9,
    );
    expect(found.variance).toBeCloseTo(
      average((x) => (x - found.mean) ** 2),
      9,
    );
    expect(found.mean - mean[unknown]).toBeCloseTo(found.slope * at * sds[1 - unknown], 9);
  };
  const sd = between(0.2, 4);
  fc.assert(fc.property(sd, sd, between(-0.95, 0.95), between(-2, 2), fc.constantFrom(0, 1), holds), {
    seed: 1,
  });
});

test('a thin ellipse keeps the digits of its conditional variance', () => {
  const thin = givenGaussian([0, 0], { xx: 1, xy: 1 - 2 ** -40, yy: 1 });
  expect(conditionalGaussian(thin, 0, [0, 0]).variance / (2 ** -39 - 2 ** -80)).toBeCloseTo(1, 14);
});

test('points on a line leave no doubt, and a constant cannot be conditioned on', () => {
  const fit = (...columns) =>
    multivariateFit(columns.map((column) => Float64Array.from(column))).marginal(0, 1);
  expect(conditionalGaussian(fit([1, 2, 4], [3, 5, 9]), 1, [3, 0])).toMatchObject({
    mean: expect.closeTo(7, 12),
    variance: 0,
  });
  const constant = fit([2, 2, 2], [3, 5, 9]);
  expect(conditionalGaussian(constant, 1, [3, 0])).toBeNull();
  expect(conditionalGaussian(constant, 0, [3, 0])).toMatchObject({ mean: 2, variance: 0 });
});
