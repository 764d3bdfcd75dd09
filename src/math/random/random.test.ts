import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum, times } from '../arrays';
import { bulkRandom } from './bulkRandom';
import { pick, seededRandom, wholeBetween } from './random';

const numRuns = 20 * Number(process.env.FUZZ ?? 1);
const seeds = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const DRAWS = 20_000;

/** How many standard errors the average of `values` lies from `mean`. */
const misfit = (values, mean, variance) =>
  Math.abs(sum(values) / values.length - mean) / Math.sqrt(variance / values.length);

test('a seed and stream give the draws of xoroshiro128+, on which stored links rely', () => {
  // From the 64-bit algorithm written out in Python, with the same seeding, jump and choice of bits.
  expect(times(2, seededRandom(1))).toEqual([0.5516269059277428, 0.9171766928384073]);
  expect(times(2, seededRandom(2 ** 32 - 1, 7))).toEqual([0.6746282858343932, 0.41755635110156875]);
});

test('the bulk stream is the same stream, across batches', () => {
  const holds = (seed, stream) => {
    expect(times(2500, bulkRandom(seed, stream))).toEqual(times(2500, seededRandom(seed, stream)));
  };
  fc.assert(fc.property(seeds, fc.nat(1000), holds), { seed: 2, numRuns });
});

test('draws are uniform on [0, 1), and each is independent of the last', () => {
  const holds = (seed, stream) => {
    const draws = times(DRAWS, seededRandom(seed, stream));
    expect(draws.every((draw) => draw >= 0 && draw < 1)).toBe(true);
    expect(misfit(draws, 1 / 2, 1 / 12)).toBeLessThan(5);
    expect(
      misfit(
        draws.map((draw) => draw * draw),
        1 / 3,
        4 / 45,
      ),
    ).toBeLessThan(5);
    expect(
      misfit(
        draws.slice(1).map((draw, i) => (draw - 0.5) * (draws[i] - 0.5)),
        0,
        1 / 144,
      ),
    ).toBeLessThan(5);
  };
  fc.assert(fc.property(seeds, fc.nat(1000), holds), { seed: 1, numRuns });
});

test.each([
  ['seeds', (i) => seededRandom(i)],
  ['streams', (i) => seededRandom(1, i)],
])('the first draws of neighboring %s are uniform and unrelated', (_, start) => {
  const draws = times(DRAWS, (i) => start(i)());
  expect(misfit(draws, 1 / 2, 1 / 12)).toBeLessThan(5);
  expect(
    misfit(
      draws.slice(1).map((draw, i) => (draw - 0.5) * (draws[i] - 0.5)),
      0,
      1 / 144,
    ),
  ).toBeLessThan(5);
});

test.each([
  ['wholeBetween', (random) => wholeBetween(random, -1, 2)],
  ['pick', (random) => pick(random, [-1, 0, 1, 2])],
])('%s gives each option equally often, both ends included', (_, choose) => {
  const random = seededRandom(3);
  const draws = times(DRAWS, () => choose(random));
  expect(new Set(draws)).toEqual(new Set([-1, 0, 1, 2]));
  for (const option of [-1, 0, 1, 2])
    expect(
      misfit(
        draws.map((draw) => Number(draw === option)),
        1 / 4,
        3 / 16,
      ),
    ).toBeLessThan(5);
});
