import { describe, expect, test } from 'vitest';
import { times } from '../../math/arrays';
import { dataFrom } from '../../scenario/data';
import { validate } from '../../scenario/validate';
import { NO_JOB } from '../../ui/job/useJob';
import { solve } from '../solve.testing';
import { refilled, withLikelihood, withPriorInterval, withShape, withStroke } from './edits';
import { spec } from './inputs';
import * as parts from './parts';

const flat = (size) => `prior=${times(size, () => 1).join()}`;
const open = async (query) => (await solve(`#/grid?${query}`)).values;

/** Makes each edit in turn, through the validator. */
function after(start, ...edits) {
  return edits.reduce((now, edit) => {
    const { values, problems } = validate(spec, now, edit(now));
    expect(problems).toEqual([]);
    return values;
  }, start);
}
const resize = (size) => (now) => refilled(now, {}, size);
const type = (formula) => (now) => refilled(now, { shape: 'formula', formula });

test.each([
  ['prior=1,2,1&heads=2&tails=0', Math.log(0.5 * 0.25 + 0.25)],
  ['likelihood=counts&from=0&to=2&prior=1,1&events=2&exposure=1.5', Math.log(0.5 * 4.5) - 3],
  ['likelihood=gaussian&from=0&to=2&prior=1,0&x=1,3&sigma=2', -Math.log(8 * Math.PI) - 10 / 8],
  ['likelihood=cauchy&from=0&to=2&prior=1,0&x=2,4&scale=2', -Math.log(4 * Math.PI ** 2 * 10)],
])('the log evidence of %s', async (query, exact) => {
  expect((await solve(`#/grid?${query}`)).numbers['log-evidence']).toBeCloseTo(exact, 12);
});

test('a billion flips do not overcome a zero', async () => {
  const { numbers } = await solve('#/grid?prior=0,0,1,1,1&heads=1e8&tails=9e8');
  expect(numbers).toMatchObject({ mean: 0.5, map: 0.5, mle: 0.25 });
});

test('a prior that rules out all that the data allows leaves no posterior, and says so', async () => {
  const { numbers, readouts } = await solve('#/grid?prior=1,0,1&heads=1&tails=1');
  expect(numbers).toMatchObject({ mean: null, sd: null, map: null, 'below-threshold': null, mle: 0.5 });
  expect(readouts[0].why).toMatch(/prior rules out/);
});

test('a point on the threshold counts, whatever its rounding', async () => {
  const { numbers } = await solve(`#/grid?${flat(4)}&from=0.1&to=0.4&heads=0&tails=0&threshold=0.3`);
  expect(numbers['below-threshold']).toBeCloseTo(0.75, 14);
  expect(numbers.map).toBeNull();
});

describe('another number of points', () => {
  test.each(['flat', 'step', 'triangle', 'hump', 'two-peaks', 'spike', 'formula'])(
    'keeps the shape %s',
    async (shape) => {
      const chosen = after(await open(''), (now) => withShape(now, shape));
      expect(after(chosen, resize(3), resize(1001), resize(101)).prior).toEqual(chosen.prior);
    },
  );

  test('keeps a drawing, and the weights of a link', async () => {
    const drawn = after(await open(flat(11)), (now) => withStroke(now, [2, 0], [4, 0.5]));
    expect(drawn.prior).toEqual([1, 1, 0, 0.25, 0.5, 1, 1, 1, 1, 1, 1]);
    for (const start of [drawn, await open('prior=3,1,4,1,5,9,2')])
      expect(after(start, resize(2), resize(500), resize(start.prior.length)).prior).toEqual(start.prior);
    expect(after(await open('prior=4,0,2'), resize(5)).prior).toEqual([4, 2, 0, 1, 2]);
  });
});

test.each([
  ['heads=6&tails=3', 'x^2 (1 - x)', 9 / 14],
  ['likelihood=counts&to=20&events=11&exposure=4', 'x * exp(-2x)', 13 / 6],
  ['likelihood=gaussian&x=3&sigma=1', 'exp(-(x - 1)^2 / 8)', 2.6],
])('with %s, the prior %s meets its conjugate answer', async (query, formula, mean) => {
  const coarse = after(await open(query), type(formula), resize(5));
  const [rough, fine] = [coarse, after(coarse, resize(1001))].map((values) => parts.model(values, NO_JOB));
  expect(rough.conjugate.distribution.mean).toBeCloseTo(mean, 6);
  expect(Math.abs(rough.posterior.mean - mean)).toBeGreaterThan(1e-4);
  expect(fine.posterior.mean).toBeCloseTo(mean, 7);
});

test.each(['', 'prior=0,0.5,1,0.5,0', 'prior=0,0,1,1,1', `likelihood=cauchy&${flat(20)}`])(
  'no conjugate answer is claimed for “%s”',
  async (query) => expect((await solve(`#/grid?${query}`)).numbers['conjugate-mean']).toBeNull(),
);

test('a formula is refused where it gives no weight, and is kept as a drawing on a range where it fails', async () => {
  const values = await open(flat(3));
  expect(() => type('x - 0.5')(values)).toThrow('negative at x = 0');
  expect(() => type('y')(values)).toThrow('not a formula in x');
  const moved = after(values, type('x'), (now) => withLikelihood(now, 'gaussian'));
  expect(moved).toMatchObject({ from: -10, shape: 'drawn', prior: [0, 0.5, 1] });
});

test('much Cauchy data is left to the worker, whose answer agrees with the plain sum', async () => {
  const x = times(3000, (n) => 2 + Math.tan(n));
  const query = `likelihood=cauchy&from=1.9&to=2.1&${flat(101)}&x=${x.map((value) => value.toFixed(2)).join()}`;
  const { values, model } = await solve(`#/grid?${query}`);
  expect(parts.model(values, NO_JOB).update).toBeNull();
  const plain = values.data.columns[0].reduce(
    (log, value) => log - Math.log(Math.PI * (1 + (value - 2) ** 2)),
    0,
  );
  expect(model.update.logs[50]).toBeCloseTo(plain, 8);
});

test('the grid moves to a column that it would miss, and counts must be whole', async () => {
  const take = (column) => (now) => parts.intake(now).take(dataFrom([column]));
  for (const likelihood of ['gaussian', 'cauchy', 'counts']) {
    const moved = after(await open(`likelihood=${likelihood}&${flat(101)}`), take([299, 300, 301]));
    expect(parts.model(moved, NO_JOB).posterior.mean).toBeCloseTo(300, 0);
  }
  const counts = await open('likelihood=counts');
  expect(() => take([1, 2.5])(counts)).toThrow('has 2.5');
});

test.each([
  ['coin', [0.2, 0.4]],
  ['coin', [0.05, 0.95]],
  ['counts', [1, 4]],
  ['gaussian', [-5, 1]],
])('a %s prior is set from the interval %j', async (likelihood, interval) => {
  const start = await open(`likelihood=${likelihood}&${flat(1001)}`);
  const values = after(start, (now) => withPriorInterval(now, interval, 0.9));
  const { prior, conjugate } = parts.model(values, NO_JOB);
  expect(prior.tails(interval[0]).below).toBeCloseTo(0.05, 2);
  expect(prior.tails(interval[1]).above).toBeCloseTo(0.05, 2);
  expect(conjugate).not.toBeNull();
});

test('a link may name a shape alone, and is told that a formula needs its weights', async () => {
  // A Beta(4, 4) prior.
  const hump = await solve('#/grid?shape=hump&heads=2&tails=0');
  expect(hump.numbers.mean).toBeCloseTo(0.6, 6);
  expect((await open('shape=step&prior=1,2')).prior).toEqual([1, 2]);
  for (const query of ['formula=x', 'shape=formula&formula=x', 'shape=drawn'])
    expect((await solve(`#/grid?${query}`)).problems).toEqual([expect.stringContaining('needs its weights')]);
});

test('a stronger prior has its weights raised to a power, and keeps its zeros', async () => {
  const { model } = await solve('#/grid?from=0.2&to=0.6&prior=2,0,1&heads=1&tails=0');
  expect(model.update.posteriorAt(2).masses).toEqual([
    expect.closeTo(4 / 7, 12),
    0,
    expect.closeTo(3 / 7, 12),
  ]);
});

test('with no data, a zero in the prior rules out no likelihood', async () => {
  const ruledOut = async (heads) => (await solve(`#/grid?prior=0,0,1&heads=${heads}&tails=0`)).model.ruledOut;
  expect([await ruledOut(0), await ruledOut(1)]).toEqual([0, expect.closeTo(1 / 3, 12)]);
});

test('the interval is the posterior’s, and leaves out no more than its tails', async () => {
  // The masses are 0, 1, 4, 9 and 16 thirtieths.
  const { numbers } = await solve(`#/grid?${flat(5)}&heads=2&tails=0&level=0.9`);
  expect(numbers).toMatchObject({ 'interval-low': 0.5, 'interval-high': 1 });
});

test('a row of the Bayes table, after one head', async () => {
  const { model } = await solve('#/grid?prior=1,1,2&from=0.25&to=0.75&heads=1&tails=0');
  const log = (value) => expect.closeTo(Math.log(value), 13);
  expect(model.step).toBe(0.25);
  expect(model.update.rowAt(2)).toEqual({
    likelihood: log(3 / 4),
    product: log(3 / 8),
    posterior: log(2 / 3),
  });
  expect(model.posterior.outside(1)).toBeCloseTo(7 / 9, 13);
});
