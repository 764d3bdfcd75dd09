import { expect, test } from 'vitest';
import { rangesOf, standIn } from './summaryRanges';

test('a summary’s sliders keep their ends when they are dragged to them, and follow a value typed beyond', () => {
  const heights = [170, 10];
  const { position, spread } = rangesOf(heights);
  expect([position.min < 150, position.max > 190]).toEqual([true, true]);
  expect(standIn(heights, position.max, spread.max)).toBe(heights);
  expect(standIn(heights, 1.7, 10)).toEqual([1.7, 10]);
  expect(standIn(heights, 170, 1e6)).toEqual([170, 1e6]);
});

test('a spread of 0, which no log slider holds, settles', () => {
  const flat = [5, 0];
  expect(standIn(flat, 5, 0)).toBe(flat);
});
