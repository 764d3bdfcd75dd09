import erfc from '@stdlib/math-base-special-erfc';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum, times } from '../arrays';
import { seededRandom } from './random';
import { fillNormal } from './ziggurat';

function normals(random, count) {
  const draws = new Float64Array(count);
  fillNormal(random, draws);
  return draws;
}

test('the first four moments are those of N(0, 1)', () => {
  const holds = (seed) => {
    const draws = normals(seededRandom(seed), 50_000);
    for (const [power, mean, variance] of [
      [1, 0, 1],
      [2, 1, 2],
      [3, 0, 15],
      [4, 3, 96],
    ]) {
      const average = sum(draws.map((z) => z ** power)) / draws.length;
      expect(Math.abs(average - mean)).toBeLessThan(5 * Math.sqrt(variance / draws.length));
    }
  };
  fc.assert(fc.property(fc.nat(), holds), { seed: 1, numRuns: 10 * Number(process.env.FUZZ ?? 1) });
});

test('twenty million draws follow the bell in every bin, far into both tails', () => {
  const [total, bins, width] = [2e7, 200, 0.05];
  const random = seededRandom(5);
  const counts = new Float64Array(bins);
  for (let batch = 0; batch < 20; batch++) {
    for (const z of normals(random, total / 20))
      counts[Math.max(0, Math.min(bins - 1, Math.floor(z / width) + bins / 2))]++;
  }
  const below = (edge) =>
    edge === 0 ? 0 : edge === bins ? 1 : erfc(((bins / 2 - edge) * width) / Math.SQRT2) / 2;
  const chiSquared = sum(
    times(bins, (bin) => {
      const expected = total * (below(bin + 1) - below(bin));
      return (counts[bin] - expected) ** 2 / expected;
    }),
  );
  // With 199 degrees of freedom, chance passes 282 once in 10,000 times.
  expect(chiSquared).toBeLessThan(282);
});

test('filling in portions gives the same draws', () => {
  const random = seededRandom(2);
  expect([...normals(random, 333), ...normals(random, 667)]).toEqual([...normals(seededRandom(2), 1000)]);
});
