import fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterSample, jointContour, peakSigma } from '../../math/bayes/normalInverseGamma';
import { dataFrom } from '../../scenario/data';
import { NO_JOB } from '../../ui/job/useJob';
import { solve } from '../solve.testing';

const numbersOf = async (query) => (await solve(`#/mean-and-variance?${query}`)).numbers;
const positive = fc.integer({ min: -30, max: 40 }).map((tenths) => 10 ** (tenths / 10));
const belief = fc.record({
  mean: fc.integer({ min: -9, max: 9 }),
  strength: positive,
  shape: positive,
  scale: positive,
});

test('the classical interval for Student’s sleep data is the one that R’s t.test gives', async () => {
  const numbers = await numbersOf('x=1.2,2.4,1.3,1.3,0,1,1.8,0.8,4.6,1.4');
  expect([numbers['classical-low'], numbers['classical-high']]).toEqual([
    expect.closeTo(0.7001142, 6),
    expect.closeTo(2.4598858, 6),
  ]);
});

test('with one degree of freedom, μ is Cauchy', async () => {
  const numbers = await numbersOf('x=&prior-mean=3&prior-strength=1&shape=0.5&scale=2&level=0.5');
  expect([numbers['interval-high'], numbers['predictive-high']]).toEqual([
    expect.closeTo(5, 10),
    expect.closeTo(3 + Math.sqrt(8), 10),
  ]);
});

test('a summary does what its points do, and half a summary is named', async () => {
  expect(await numbersOf('sample-size=3&sample-mean=5&sample-sd=2')).toEqual(await numbersOf('x=3,5,7'));
  expect((await solve('#/mean-and-variance?sample-size=3')).problems).toEqual([
    expect.stringContaining('together'),
  ]);
});

test('two points one at a time are the two at once', () => {
  const holds = (prior, x, y) => {
    const stepwise = [x, y].reduce((so, point) => afterSample(so, { n: 1, mean: point, squares: 0 }), prior);
    const atOnce = afterSample(prior, { n: 2, mean: (x + y) / 2, squares: (x - y) ** 2 / 2 });
    for (const key of Object.keys(prior)) expect(stepwise[key]).toBeCloseTo(atOnce[key], 8);
  };
  fc.assert(fc.property(belief, fc.integer({ min: -9, max: 9 }), fc.integer({ min: -9, max: 9 }), holds), {
    seed: 1,
  });
});

test('a contour keeps to one height of the joint density', () => {
  const holds = (one) => {
    const log = ([mu, sigma]) =>
      -(2 * one.shape + 2) * Math.log(sigma) -
      (2 * one.scale + one.strength * (mu - one.mean) ** 2) / (2 * sigma ** 2);
    for (const point of jointContour(one, 0.15))
      expect(log(point) - log([one.mean, peakSigma(one)])).toBeCloseTo(Math.log(0.15), 5);
  };
  fc.assert(fc.property(belief, holds), { seed: 2, numRuns: 40 });
});

test.each([
  ['', [168, 170, 172]],
  ['prior-mean=170&prior-strength=0.001&shape=0.001', [1e9 + 123_455, 1e9 + 123_456, 1e9 + 123_457]],
])('under “%s”, a file in other units gets a weak prior in its own', async (query, points) => {
  const { parts, values } = await solve(`#/mean-and-variance?${query}`);
  const { mean, isPriorFar } = parts.model(
    { ...values, ...parts.intake(values).take(dataFrom([points])) },
    NO_JOB,
  );
  // With 3 degrees of freedom t is 3.1824, and the ML variance is two thirds of the step's square.
  const step = points[1] - points[0];
  expect((mean.interval[1] - points[1]) / step).toBeCloseTo((3.1824 * Math.SQRT2) / 3, 2);
  expect(isPriorFar).toBe(false);
});

test('a chosen prior stays when a file comes, and is pointed out if it is far away', async () => {
  const { parts, values } = await solve('#/mean-and-variance?prior-mean=5');
  const loaded = { ...values, ...parts.intake(values).take(dataFrom([[168, 170, 172]])) };
  expect(parts.model(loaded, NO_JOB)).toMatchObject({ posterior: { mean: 515 / 4 }, isPriorFar: true });
});

test('the spreads that the figures and the working use', async () => {
  // S = 8, so κ = 4, a = 2.5 and b = 10.
  const { model } = await solve('#/mean-and-variance?x=3,5,7&prior-mean=5&prior-strength=1&shape=1&scale=6');
  expect(model).toMatchObject({ sampleSd: 2, meanScale: 1, plugIn: { variance: expect.closeTo(8 / 3, 12) } });
  // With one degree of freedom, the upper 2.5% point of t is tan(0.475π).
  expect(model.intervalsAt(2).classical[1]).toBeCloseTo(5 + Math.SQRT2 * Math.tan(0.475 * Math.PI), 8);
});

test('where σ² is inverse-gamma with shape 1 and scale 2, σ has the density 4 exp(−2/σ²) / σ³', async () => {
  const { model } = await solve(
    '#/mean-and-variance?sample-size=0&sample-mean=0&sample-sd=1&shape=1&scale=2',
  );
  expect(model.logDensityOfSigma(2)).toBeCloseTo(Math.log(4 / 8) - 2 / 4, 13);
});

test('the two t scales in the working are √(b / aκ) and √(b (κ + 1) / aκ)', async () => {
  // One point at the prior mean makes κ = 2, a = 2 and b = 4.
  const { model } = await solve('#/mean-and-variance?x=0&prior-mean=0&prior-strength=1&shape=1.5&scale=4');
  expect(model.meanScale).toBeCloseTo(1, 12);
  expect(model.nextScale).toBeCloseTo(Math.sqrt(3), 12);
});
