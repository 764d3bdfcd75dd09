import { expect, test } from 'vitest';
import { boundaryInPlane, boundaryOnLine } from './boundary';
import { mostInAgreement } from './classes';

const gaussian = (weight, mean, sd) => ({
  weight,
  mean,
  sd: mean.map(() => sd),
  correlation: mean.map((_, i) => mean.map((__, j) => Number(i === j))),
});

test.each([
  // Taking the largest count first would give 11.
  [
    [
      [10, 9],
      [8, 1],
    ],
    17,
  ],
  [[[5], [7], [2]], 7],
  [[[1, 4, 6]], 6],
])('the best pairing of %j holds %d rows', (table, most) => {
  expect(mostInAgreement(table)).toBe(most);
});

test('on a line, a heavier class pushes the boundary away by σ² log(π₁/π₂)/(μ₂ − μ₁)', () => {
  const places = boundaryOnLine([gaussian(0.75, [0], 1), gaussian(0.25, [2], 1)], [-5, 5]);
  expect(places).toHaveLength(1);
  expect(places[0]).toBeCloseTo(1 + Math.log(3) / 2, 9);
});

test('a narrow class inside a wide one is bounded by a circle', () => {
  // r²/2 − r²/8 = log 4.
  const radius = Math.sqrt((8 / 3) * Math.log(4));
  const segments = boundaryInPlane([gaussian(0.5, [0, 0], 1), gaussian(0.5, [0, 0], 2)], [-3, 3], [-3, 3]);
  for (const end of segments.flat()) expect(Math.hypot(...end)).toBeCloseTo(radius, 2);
  const length = segments.reduce((total, [a, b]) => total + Math.hypot(a[0] - b[0], a[1] - b[1]), 0);
  expect(length).toBeCloseTo(2 * Math.PI * radius, 1);
});
