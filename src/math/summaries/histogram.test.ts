import { expect, test } from 'vitest';
import { histogram } from './histogram';

test('a value on an edge goes to the bin above it, except at the top', () => {
  expect(histogram(Float64Array.of(0, 1, 2, 2, 2, 5, 7, 8), 0, 8, 4)).toEqual({
    low: 0,
    binWidth: 2,
    densities: [2 / 16, 3 / 16, 1 / 16, 2 / 16],
  });
});

test('values outside take their share of the area with them', () => {
  expect(histogram(Float64Array.of(-1, 0.2, 0.7, 9), 0, 1, 2).densities).toEqual([0.5, 0.5]);
});

test('no values give empty bins', () => {
  expect(histogram(new Float64Array(), 0, 1, 2).densities).toEqual([0, 0]);
});
