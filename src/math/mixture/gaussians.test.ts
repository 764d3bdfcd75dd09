import { expect, test } from 'vitest';
import { posteriorAt, overall, sampleOf } from './gaussians';

const gaussian = (weight, mean, sd, rho) => ({
  weight,
  mean,
  sd,
  correlation: [
    [1, rho],
    [rho, 1],
  ],
  flat: 0,
});
const MIXTURE = [
  gaussian(0.25, [-2, 1], [1, 2], 0.5),
  gaussian(0, [50, 50], [1, 1], 0),
  gaussian(0.75, [2, -3], [0.5, 1], -0.8),
];
// By hand. Within: 0.4375, −0.05 and 1.75. Between: 3, −3 and 3.
const MOMENTS = { x: 1, y: -2, xx: 3.4375, xy: -3.05, yy: 4.75 };

test('the whole mixture has the moments that were worked by hand', () => {
  const { mean, sd, correlation } = overall(MIXTURE);
  const found = [...mean, sd[0] ** 2, correlation[0][1] * sd[0] * sd[1], sd[1] ** 2];
  Object.values(MOMENTS).forEach((moment, i) => expect(found[i]).toBeCloseTo(moment, 12));
});

test('the sampler has those moments, within four standard errors', () => {
  const n = 200_000;
  const {
    columns: [xs, ys],
    sources,
  } = sampleOf(MIXTURE, n, 7);
  const expectMean = (values, truth) => {
    const mean = values.reduce((a, b) => a + b) / n;
    const variance = values.reduce((total, value) => total + (value - mean) ** 2, 0) / n;
    expect(Math.abs(mean - truth)).toBeLessThan(4 * Math.sqrt(variance / n));
  };
  const [dx, dy] = [xs.map((x) => x - MOMENTS.x), ys.map((y) => y - MOMENTS.y)];
  expectMean(xs, MOMENTS.x);
  expectMean(ys, MOMENTS.y);
  expectMean(
    dx.map((x) => x * x),
    MOMENTS.xx,
  );
  expectMean(
    dx.map((x, i) => x * dy[i]),
    MOMENTS.xy,
  );
  expectMean(
    dy.map((y) => y * y),
    MOMENTS.yy,
  );
  expectMean(
    sources.map((source) => source === 0),
    0.25,
  );
  expect(sources.includes(1)).toBe(false);
});

test('responsibilities agree with SciPy, and survive where the densities underflow', () => {
  const { logDensity, responsibilities } = posteriorAt(MIXTURE, [0.5, -1]);
  expect(logDensity).toBeCloseTo(-5.6340978701467, 12);
  expect(responsibilities[0]).toBeCloseTo(0.009663690139178024, 12);
  expect(posteriorAt(MIXTURE, [-1e6, 0]).responsibilities).toEqual([1, 0, 0]);
});
