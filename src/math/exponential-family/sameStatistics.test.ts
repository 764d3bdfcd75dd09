import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../arrays';
import { seededRandom } from '../random/random';
import { countsWithSameSum, shuffledStart, withSameMoments } from './sameStatistics';

test('a whole shuffle keeps every count', () => {
  const holds = (counts, seed) => {
    const order = shuffledStart(counts, 1000, seededRandom(seed));
    expect(counts.map((_, category) => order.filter((drawn) => drawn === category).length)).toEqual(counts);
  };
  fc.assert(fc.property(fc.array(fc.nat(9), { minLength: 2, maxLength: 20 }), fc.nat(), holds), { seed: 1 });
});

test('the start of a billion observations is drawn in proportion', () => {
  const order = shuffledStart([75e7, 25e7], 10_000, seededRandom(1));
  expect(Math.abs(sum(order) - 2500)).toBeLessThan(4 * Math.sqrt(10_000 * 0.25 * 0.75));
});

test('new values keep Σx and Σx², and differ wherever they can', () => {
  const holds = (values, seed) => {
    const twin = [...withSameMoments(Float64Array.from(values), seededRandom(seed))];
    expect(sum(twin)).toBeCloseTo(sum(values), 8);
    expect(sum(twin.map((x) => x * x))).toBeCloseTo(sum(values.map((x) => x * x)), 6);
    if (values.length > 2 && new Set(values).size > 1) expect(twin.every(Number.isInteger)).toBe(false);
  };
  fc.assert(fc.property(fc.array(fc.integer({ min: -50, max: 50 })), fc.nat(), holds), { seed: 2 });
});

test('new counts keep their sum, and open differently wherever they can', () => {
  const holds = (counts, seed) => {
    const twin = [...countsWithSameSum(Float64Array.from(counts), seededRandom(seed))];
    expect(sum(twin)).toBe(sum(counts));
    expect(twin.every((count) => Number.isInteger(count) && count >= 0)).toBe(true);
    expect(twin[0] !== counts[0]).toBe(counts.length > 1 && sum(counts) > 0);
  };
  fc.assert(fc.property(fc.array(fc.nat(3)), fc.nat(), holds), { seed: 3, numRuns: 500 });
});
