import fc from 'fast-check';
import { expect, test } from 'vitest';
import { predictive, runningAverages, posteriorOfMean } from './gaussianPosterior';

const numRuns = 300 * Number(process.env.FUZZ ?? 1);
const atOnce = (prior, sigma, xs) =>
  posteriorOfMean(prior, sigma, xs.length, runningAverages(Float64Array.from(xs)).at(-1));

// The expected values are from mpmath.
test.each([
  [[3], 1, 0, 2, [2.4, 0.8944271909999159, 1.3416407864998738]],
  [[2.1, 3.4, 1.9, 5.6, 4.2], 1.5, 0, 0.5, [1.2285714285714286, 0.4008918628686366, 1.552647508520297]],
  [[1e100, 3e99], 1e100, -1e100, 1e100, [1e99, 5.773502691896258e99, 1.1547005383792515e100]],
  [[1e-100, 3e-100], 1e-100, 5, 1e100, [2e-100, 7.071067811865475e-101, 1.224744871391589e-100]],
  [[7, 9], 1e100, 2, 1e-100, [2, 1e-100, 1e100]],
  [[], 4, 5, 3, [5, 3, 5]],
])('%j with noise %d updates the prior (%d, %d)', (xs, sigma, mean, sd, expected) => {
  const posterior = atOnce({ mean, sd }, sigma, xs);
  const found = [posterior.mean, posterior.sd, predictive(posterior, sigma).sd];
  found.forEach((value, index) => expect(value / expected[index]).toBeCloseTo(1, 12));
});

test('updating one by one, in either order, equals updating at once', () => {
  const place = fc.double({ min: -1e9, max: 1e9, noNaN: true });
  const spread = fc.double({ min: -30, max: 30, noNaN: true }).map((power) => 10 ** power);
  const holds = (mean, sd, sigma, xs) => {
    const together = atOnce({ mean, sd }, sigma, xs);
    const scale = Math.max(Math.abs(mean), ...xs.map(Math.abs), together.sd);
    for (const order of [xs, xs.toReversed()]) {
      const oneByOne = order.reduce((belief, x) => posteriorOfMean(belief, sigma, 1, x), { mean, sd });
      expect((oneByOne.mean - together.mean) / scale).toBeCloseTo(0, 12);
      expect(oneByOne.sd / together.sd).toBeCloseTo(1, 12);
    }
  };
  fc.assert(fc.property(place, spread, spread, fc.array(place, { maxLength: 30 }), holds), {
    seed: 1,
    numRuns,
  });
});

test('running averages lose nothing to a large value that later cancels', () => {
  expect([...runningAverages(Float64Array.of(1, 1e100, 3, -1e100))]).toEqual([0, 1, 5e99, 1e100 / 3, 1]);
});
