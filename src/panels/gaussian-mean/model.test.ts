import { expect, test } from 'vitest';
import { dataFrom } from '../../scenario/data';
import { withoutPoint } from '../../scenario/points';
import { textOf } from '../readout';
import { solve } from '../solve.testing';
import { seenPoints, withData, withDraws, withSeenPoints } from './edits';

const valuesOf = async (query) => (await solve(`#/gaussian-mean?${query}`)).values;
const listed = ({ data }) => [...data.columns[0]];

test('a mean of 0 reads 0', async () => {
  const { readouts } = await solve('#/gaussian-mean?x=-1.1,-0.4,0.2,1.3');
  expect(readouts.filter(({ name }) => /^(posterior-)?mean$/.test(name)).map(textOf)).toEqual(['0', '0']);
});

test('N and the average do what the points do', async () => {
  const { numbers } = await solve('#/gaussian-mean?sample-size=3&sample-mean=4&sigma=1&prior-sd=1');
  expect(numbers).toMatchObject({ n: 3, 'posterior-mean': 3, 'posterior-sd': 0.5 });
});

test.each(['sample-size=3', 'x=1,2&sample-size=3&sample-mean=4'])('%s is named as a fault', async (query) => {
  expect((await solve(`#/gaussian-mean?${query}`)).problems).toEqual([
    expect.stringContaining('sample-mean'),
  ]);
});

test('Remove last and Draw move N by one, and the waiting points wait', async () => {
  const values = await valuesOf('x=1,2,3,4&seen=2');
  const removed = withSeenPoints(values, withoutPoint(seenPoints(values.data, 2), 1));
  expect([removed.seen, listed(removed)]).toEqual([1, [1, 3, 4]]);
  const drawn = withDraws(values, 1);
  expect([drawn.seen, listed(drawn).toSpliced(2, 1)]).toEqual([3, [1, 2, 3, 4]]);
});

test('a draw after a deletion is a new one', async () => {
  const values = await valuesOf('x=');
  const three = { ...values, ...withDraws(values, 3) };
  const again = withDraws({ ...three, data: withoutPoint(three.data, 0) }, 1);
  expect(listed(three)).not.toContain(listed(again).at(-1));
});

test('draws belong with the data, from a file or a link', async () => {
  const opening = await valuesOf('');
  const loaded = { ...opening, ...withData(opening, dataFrom([[168, 171, 173]])) };
  for (const values of [loaded, await valuesOf('x=168,171,173')])
    expect(Math.abs(listed(withDraws(values, 1)).at(-1) - 170)).toBeLessThan(10);
});

test('the figures and the working have the Gaussians of four points with σ = 2 and σ₀ = 1', async () => {
  const { model } = await solve('#/gaussian-mean?x=2,4,8,10&sigma=2&prior-mean=0&prior-sd=1');
  const bell = (mean, precision) => ({
    mean: expect.closeTo(mean, 13),
    sd: expect.closeTo(precision ** -0.5, 13),
  });
  expect(model).toMatchObject({
    likelihood: bell(6, 1),
    prior: { strength: 4 },
    traces: [
      [14 / 7, 7 / 4],
      [6 / 6, 6 / 4],
      [2 / 5, 5 / 4],
    ].map(([mean, precision]) => ({
      mean: expect.closeTo(mean, 13),
      variance: expect.closeTo(1 / precision, 13),
    })),
    lastStep: { before: bell(14 / 7, 7 / 4), point: 10, after: bell(3, 2) },
  });
  expect(model.posteriorAt(8).mean).toBeCloseTo(24 / (8 + 4), 13);
});

test('with two of four points seen, only the eventual posterior knows the rest', async () => {
  const { model } = await solve('#/gaussian-mean?x=2,4,8,10&sigma=2&prior-mean=0&prior-sd=1&seen=2');
  expect(model).toMatchObject({
    plugIn: { mean: 3, variance: 4 },
    eventual: { mean: 3, variance: expect.closeTo(1 / 2, 13) },
    parameters: [['Precision', 1, 1 + 2 / 4]],
    z: expect.closeTo(1.959963984540054, 12),
  });
});
