import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addFractions, fractionOf, multiplyFractions } from './fraction';

test.each([
  [0, [0, 1]],
  [30, [30, 1]],
  [0.875, [7, 8]],
  [1 / 3, [1, 3]],
  [0.1 + 0.2, [3, 10]],
  [1e-6, [1, 1e6]],
  [0.333, [333, 1000]],
  [Math.PI, null],
  [1e-7, null],
  [5e-324, null],
  [1e100, null],
  [1 - 1e-12, null],
])('%d is the fraction %j', (value, fraction) => {
  expect(fractionOf(value)).toEqual(fraction);
});

test('any simple quotient is found again', () => {
  const part = fc.integer({ min: 1, max: 9999 });
  const holds = (a, b) => {
    const [top, bottom] = fractionOf(a / b);
    expect(top * b).toBe(bottom * a);
  };
  fc.assert(fc.property(part, part, holds), { seed: 1, numRuns: 500 });
});

test('sums and products are in lowest terms, or null where they would be inexact', () => {
  expect(addFractions([1, 6], [1, 10])).toEqual([4, 15]);
  expect(multiplyFractions([2, 3], [3, 4])).toEqual([1, 2]);
  expect(multiplyFractions([1, 3 ** 20], [1, 3 ** 20])).toBeNull();
});
