import fc from 'fast-check';
import katex from 'katex';
import { describe, expect, test } from 'vitest';
import { times } from '../../math/arrays';
import { seededRandom } from '../../math/random/random';
import { validate } from '../../scenario/validate';
import { SLOT } from '../../ui/formula/tex';
import { NO_JOB } from '../../ui/job/useJob';
import { solve } from '../solve.testing';
import { validValues } from '../validValues.testing';
import { withEnd, withFamily, withProbability, withSide } from './edits';
import { FAMILY_IDS } from './families/list';
import { spec } from './inputs';
import { domainOf, peakOf } from './layout';
import { chancesAt, model } from './model';
import { shownBy, steps } from './steps';
import { boxed } from './wording';

const at = (query) => solve(`#/distribution?${query}`);
const written = ({ shape, slots }) =>
  shape.split(SLOT).reduce((text, piece, i) => text + slots[i - 1] + piece);

describe('ranges', () => {
  const coins = 'family=binomial&n=10&p=0.5';

  test('both tails include their ends', async () => {
    const { numbers } = await at(`${coins}&low=2&high=8&region=tails`);
    expect(numbers['tails-probability']).toBeCloseTo(112 / 1024, 13);
    expect(numbers.probability).toBeCloseTo(1002 / 1024, 13);
    expect((await at(`${coins}&low=4&high=4&region=tails`)).numbers['tails-probability']).toBe(1);
  });

  test('a Gaussian limit of a count is corrected for continuity', async () => {
    // 2Φ(0.5 / √2.5) − 1, from mpmath.
    expect((await at(`${coins}&low=5&high=5&limit=gaussian`)).numbers['limit-probability']).toBeCloseTo(
      0.248170365954151,
      12,
    );
  });

  test.each([
    ['high=0', 0.975, { low: null, high: 1.959964 }],
    ['low=0', 0.05, { low: 1.644854, high: null }],
    ['', 0.95, { low: -1.959964, high: 1.959964 }],
    ['region=tails', 0.01, { low: -2.575829, high: 2.575829 }],
    [`${coins}&high=0`, 0.9, { low: null, high: 7 }],
    [`${coins}&low=0`, 0.05, { low: 9, high: null }],
    [`${coins}&region=tails`, 0.05, { low: 1, high: 9 }],
  ])('on %s, typing the probability %d finds the ends', async (query, p, ends) => {
    const patch = withProbability((await at(query)).values, p);
    for (const [end, value] of Object.entries(ends))
      expect(patch[end]).toEqual(value && expect.closeTo(value, 5));
  });

  test.each([
    // Φ(0.001) = 0.50039894, and Φ(10⁻¹²) differs from ½ only past the digits that are shown.
    ['low=0&high=0.001', ['0.5003989', '0.5000000', '0.0003989']],
    ['low=0&high=1e-12', []],
  ])('the working of %s has the digits for its difference, or no numbers', async (query, shown) => {
    const { model: found, values } = await at(query);
    expect(written(steps(found, values)[2].math).match(/0\.\d{4,}/g) ?? []).toEqual(shown);
  });

  test('an end typed past the other takes it along, and a side keeps its end', async () => {
    const { values } = await at('');
    expect(withEnd(values, 'low', 5)).toEqual({ low: 5, high: 5 });
    expect(withSide({ ...values, low: null, high: 2 }, 'right')).toMatchObject({ low: 2, high: null });
  });

  test('the counted draws are those that the seed gives', async () => {
    for (const query of ['family=gamma&low=1&high=2', `${coins}&low=4&high=6`]) {
      const { model: found, numbers } = await at(`${query}&draws=300&seed=7`);
      const random = seededRandom(7);
      const draws = times(300, () => found.distribution.draw(random));
      expect(numbers['draws-shaded']).toBe(draws.filter((x) => x >= found.low && x <= found.high).length);
    }
  });
});

test.each([
  ['family=poisson&rate=2e9', /at most 1,000,000,000/],
  ['family=geometric&p=0', /at least 1e-9/],
  ['family=hypergeometric&population=20&successes=30', /exceed the population/],
  ['family=discrete-uniform&min=0.5&max=3', /whole numbers/],
  ['family=gamma&shape=2e6', /0.001 to 1000000/],
  ['family=log-normal&mu=101', /mu from -100 to 100/],
  ['family=log-normal&sigma=2e6', /sigma from 0.0001 to 1,000,000/],
  ['low=2&high=1', /before it starts/],
])('%s names the limit', async (query, limit) => {
  expect((await at(query)).problems.join()).toMatch(limit);
});

test.each(FAMILY_IDS)('picking %s gives a valid scenario, whose working can be typeset', async (id) => {
  const start = (await at(`family=${id === 'beta' ? 'gamma' : 'beta'}`)).values;
  const { values, problems } = validate(spec, start, withFamily(start, id));
  const found = model(values, NO_JOB);
  expect(problems).toEqual([]);
  expect(found.shaded.p).toBeGreaterThan(0.5);
  const macros = { '\\posterior': '#1', '\\data': '#1' };
  for (const line of steps(found, values).flatMap(({ math }) => math))
    expect(katex.renderToString(written(line), { macros, strict: false })).toContain('katex');
});

test('any valid scenario has a figure, and a working with no NaN', () => {
  const holds = (values) => {
    const found = model(values, NO_JOB);
    const [from, to] = domainOf(found, undefined);
    expect(to - from > 0 && to - from < Infinity).toBe(true);
    expect(peakOf(found.distribution, [from, to])).toBeLessThan(Infinity);
    expect(JSON.stringify(steps(found, values))).not.toContain('NaN');
    expect(found.between.p + found.between.complement).toBeCloseTo(1, 7);
  };
  fc.assert(fc.property(validValues(spec), holds), { seed: 1, numRuns: 150 * Number(process.env.FUZZ ?? 1) });
});

test('a very wide log-normal has its tails, and a figure', async () => {
  const { numbers, model: found } = await at(`family=log-normal&sigma=100&low=${Math.exp(100)}&high=`);
  // 1 − Φ(1).
  expect(numbers.probability).toBeCloseTo(0.158655253931457, 12);
  expect(peakOf(found.distribution, domainOf(found, undefined))).toBeGreaterThan(0);
});

test('a quantile far out in a heavy tail has the digits asked for', async () => {
  const { model: found, values } = await at('family=pareto&shape=0.25&below=0.999997');
  // (3 × 10⁻⁶)⁻⁴.
  expect(shownBy(found, values)('quantile')).toBe('1.235 × 10²²');
});

test('an exact half rounds up, as in a printed table', async () => {
  const { model: found, values } = await at('family=binomial&n=5&p=0.5&at=1');
  expect(shownBy(found, values)('density')).toBe('0.1563');
});

test('a number too large for a double is not called infinite', async () => {
  const meanOf = async (query) => {
    const { model: found, values } = await at(query);
    return shownBy(found, values)('mean');
  };
  expect(await meanOf('family=weibull&shape=0.001')).toBe('>10³⁰⁸');
  expect(await meanOf('family=pareto&shape=0.5')).toBe('∞');
});

test.each([
  ['low=-4&high=4', 0.9999367],
  ['low=-9&high=9', 0.9999999999999999],
  ['family=uniform&low=-1&high=2', 1],
])('the Probability box of %s shows %s, and 1 only for certainty', async (query, shown) => {
  expect(boxed((await at(query)).model.shaded)).toBe(shown);
});

test('the table of values, and the limit’s two tails with their continuity correction', async () => {
  const { model } = await at('family=binomial&n=3&p=0.5');
  expect(chancesAt(model.distribution, 1).map(({ p }) => 8 * p)).toEqual(
    [3, 4, 7].map((n) => expect.closeTo(n, 12)),
  );
  const { numbers } = await at('family=binomial&n=100&p=0.5&low=40&high=60&region=tails&limit=gaussian');
  // 2 Φ(−9.5 / 5), from mpmath.
  expect(numbers['limit-probability']).toBeCloseTo(0.0574331196320036, 13);
});
