import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrivalTimes } from '../../math/random/arrivals';
import { dataFrom } from '../../scenario/data';
import { solve } from '../solve.testing';
import { watchedOn, watchedUntil, withColumn } from './edits';
import { timelineOf } from './timeline';

const valuesOf = async (query) => (await solve(`#/gamma?${query}`)).values;

test('an exponential prior and no event: every number has a closed form', async () => {
  const { numbers } = await solve(
    '#/gamma?shape=1&rate=1&events=0&exposure=4&threshold=0.2&future=5&next=1&level=0.9',
  );
  const expected = {
    mle: 0,
    map: 0,
    mean: 0.2,
    sd: 0.2,
    'interval-high': Math.log(20) / 5,
    'below-threshold': 1 - 1 / Math.E,
    'next-probability': 0.25,
  };
  for (const [name, value] of Object.entries(expected)) expect(numbers[name], name).toBeCloseTo(value, 12);
});

test('events with no exposure are refused', async () => {
  expect((await solve('#/gamma?events=3&exposure=0')).problems).toEqual([
    expect.stringContaining('exposure'),
  ]);
});

test('the opening timeline has a tick for each event, and typed totals have none', async () => {
  expect(timelineOf(await valuesOf('')).times).toHaveLength(11);
  expect(timelineOf(await valuesOf('events=11&exposure=4'))).toEqual({ from: 4, untimed: 11, times: [] });
});

test('the watched process has its rate', () => {
  // A Poisson count with mean 40,000 has a standard deviation of 200.
  expect(Math.abs(arrivalTimes(4, 1, 10_000, Infinity).length - 40_000)).toBeLessThan(800);
});

test('dragging on and back again ends where it began, and never takes typed totals away', async () => {
  const start = await valuesOf('events=7&exposure=2.5');
  const holds = (stops) => {
    const moved = [...stops, 0].reduce(
      (values, until) => ({ ...values, ...watchedUntil(values, until) }),
      start,
    );
    expect([moved.events, moved.exposure]).toEqual([7, 2.5]);
  };
  fc.assert(fc.property(fc.array(fc.double({ min: 0, max: 500, noNaN: true })), holds), { seed: 1 });
});

test('each press adds its waits or its exposure, however long it goes on', async () => {
  for (const [observed, key] of [
    ['waits', 'events'],
    ['counts', 'exposure'],
  ]) {
    let values = await valuesOf(`observed=${observed}&events=0&exposure=0`);
    for (let press = 0; press < 70; press++) values = { ...values, ...watchedOn(values, 10) };
    expect(values[key]).toBe(700);
  }
});

test('a column gives its totals, or the value that does not belong', async () => {
  const [counts, waits] = [await valuesOf(''), await valuesOf('observed=waits')];
  expect(withColumn(counts, dataFrom([[2, 0, 5]]))).toMatchObject({ events: 7, exposure: 3 });
  expect(withColumn(waits, dataFrom([[0.1, 0.2]]))).toMatchObject({ events: 2, exposure: 0.3 });
  expect(() => withColumn(counts, dataFrom([[2, 0.5]]))).toThrow('Value 2 is 0.5');
  expect(() => withColumn(waits, dataFrom([[-1]]))).toThrow('negative');
});

test('the figures’ curves: the likelihood, the plug-in forecast, and a prior of another strength', async () => {
  const { model } = await solve('#/gamma?shape=3&rate=2&events=10&exposure=4&future=6');
  expect([model.likelihood.distribution.mode, model.plugIn.mean, model.posteriorAt(4).mean]).toEqual([
    2.5, 15, 2,
  ]);
});
