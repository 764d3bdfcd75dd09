import { expect, test } from 'vitest';
import { sliderTicks } from './sliderScale';

const ticksOf = (...args) => sliderTicks(...args).map(({ text, at }) => [text, Number(at.toFixed(3))]);

test('a linear slider has no ticks, and a logarithmic one has powers of ten', () => {
  expect(ticksOf({ min: 0, max: 1 }, 'plain')).toEqual([]);
  expect(ticksOf({ min: 0.1, max: 100, scale: 'log' }, 'plain')).toEqual([
    ['0.1', 0],
    ['1', 0.333],
    ['10', 0.667],
    ['100', 1],
  ]);
  expect(ticksOf({ min: 1e-6, max: 1e6, scale: 'log' }, 'plain').length).toBeLessThanOrEqual(5);
});

test('a slider of log-odds has even odds in its middle', () => {
  // logit(0.99) / logit(0.9999) = log 99 / log 9999 = 0.4989.
  expect(ticksOf({ min: 1e-4, max: 0.9999, scale: 'logit' }, 'percent')).toEqual([
    ['0.01%', 0],
    ['1%', 0.251],
    ['50%', 0.5],
    ['99%', 0.749],
    ['99.99%', 1],
  ]);
});

test('a slider of counts starts at 0', () => {
  expect(ticksOf({ min: 0, max: 500, scale: 'count' }, 'count').map(([text]) => text)).toEqual([
    '0',
    '10',
    '100',
    '500',
  ]);
});

test('an end has a tick only if it is round', () => {
  const texts = sliderTicks({ min: 1 / 25, max: 1 / 0.36, scale: 'log' }, 'plain').map(({ text }) => text);
  expect(texts).toEqual(['0.04', '0.1', '1']);
});
