import { expect, test } from 'vitest';
import { textOf } from '../readout';
import { solve } from '../solve.testing';
import { valueRange } from './ranges';

const solved = (query) => solve(`#/gaussian?${query}`);
const slotsOf = ({ parts, model, values }) =>
  parts.steps(model, values).map(({ math }) => [math].flat().flatMap(({ slots }) => slots));

test('a mean or a sum of 0 shows no rounding noise', async () => {
  const result = await solved('x=-1.2,-0.4,0.4,1.2');
  const shown = result.readouts.filter(({ name }) => name === 'mean' || name === 'sum').map(textOf);
  expect(shown).toEqual(['0', '0']);
  expect(slotsOf(result).flat().join(' ')).not.toMatch(/−1[5-9]\b/);
});

test('a slope of 0 is 0, and any other is the derivative', async () => {
  expect((await solved('mu=5.2')).model.guess.slopes.mu).toBe(0);
  expect((await solved('x=0.1,0.7&mu=0.4&sigma=0.3')).model.guess.slopes).toEqual({ mu: 0, variance: 0 });
  // Σ(x − μ) = 6 and Σ(x − μ)² = 26.
  const { slopes } = (await solved('x=1,2,6&mu=1&sigma=2')).model.guess;
  expect(slopes.mu).toBeCloseTo(6 / 4, 12);
  expect(slopes.variance).toBeCloseTo(-3 / 8 + 26 / 32, 12);
  expect(
    (await solved('x=1000000000,1000000002&mu=1000000001.0001&sigma=1')).model.guess.slopes.mu,
  ).toBeLessThan(0);
});

test.each([
  ['mu=5.2&sigma=1.7', true],
  ['mu=5.25&sigma=1.65', true],
  ['mu=5.4&sigma=1.7', false],
  ['mu=5.2&sigma=1.85', false],
  ['x=4&mu=4&sigma=0.001', false],
])('for %s, that the maximum was found by hand is %s', async (query, isFound) => {
  expect((await solved(query)).model.isFound).toBe(isFound);
});

test('a hidden fit stays out of the working until it is found', async () => {
  const spoilers = ['5.20', '2.86', '3.44', '−11.67'];
  const shown = async (query) => {
    const slots = slotsOf(await solved(query)).flat();
    return spoilers.filter((text) => slots.includes(text));
  };
  expect(await shown('best=hidden')).toEqual([]);
  expect(await shown('best=hidden&mu=5.2&sigma=1.7')).toEqual(spoilers);
});

test('after Clear, clicks never leave less than the empty view', async () => {
  const viewOf = async (points) => valueRange((await solved(`x=${points}&mu=3.6&sigma=2.2`)).model, []);
  const [low, high] = await viewOf('');
  for (const points of ['4', '4,4.2', '8.9,9', '4,4.2,4.1']) {
    const view = await viewOf(points);
    expect(view[0]).toBeLessThanOrEqual(low);
    expect(view[1]).toBeGreaterThanOrEqual(high);
  }
});

test('the corrected variance takes numbers only from two points on', async () => {
  const filled = async (x) => slotsOf(await solved(`x=${x}`))[6];
  expect([await filled(''), await filled('3'), await filled('4,6')]).toEqual([[], [], ['2', '2', '2.00']]);
});

test('the working has the sums and the deviations of 1, 2 and 6', async () => {
  const { model } = await solve('#/gaussian?x=1,2,6');
  expect([model.sum, model.sumOfSquares]).toEqual([9, 41]);
  expect(model.terms.map(({ deviation }) => deviation)).toEqual([-2, -1, 3]);
});
