import fc from 'fast-check';
import katex from 'katex';
import { describe, expect, test } from 'vitest';
import { sum, times } from '../../math/arrays';
import { logLikelihood, tally } from '../../math/distributions/fit/tally';
import { seededRandom } from '../../math/random/random';
import { validate } from '../../scenario/validate';
import { SLOT } from '../../ui/formula/tex';
import { NO_JOB } from '../../ui/job/useJob';
import { solve } from '../solve.testing';
import { validValues } from '../validValues.testing';
import { exampleOf, withEnd, withFamily, withProbability, withSide } from './edits';
import { FAMILIES, FAMILY_IDS } from './families/list';
// Roots of the score, from mpmath. Those at an edge or a corner are from SciPy.
import fits from './fits.cases.json';
import { fitOf } from './fitting';
import { spec } from './inputs';
import { domainOf, peakOf } from './layout';
import { chancesAt, model } from './model';
import { shownBy, steps } from './steps';
import { boxed } from './wording';

const at = (query) => solve(`#/distribution?${query}`);
const written = ({ shape, slots }) =>
  shape.split(SLOT).reduce((text, piece, i) => text + slots[i - 1] + piece);

describe('fits', () => {
  test.each(fits as [string, object][])('%s', async (query, expected) => {
    const { numbers, problems } = await at(query);
    expect(problems).toEqual([]);
    for (const [name, value] of Object.entries(expected))
      expect(numbers[name] / value, name).toBeCloseTo(1, 7);
  });

  test.each(FAMILY_IDS)('no %s fits a sample better than the fit does', (id) => {
    const example = exampleOf(id);
    const truth = FAMILIES[id].distribution(example);
    let found = 0;
    for (let seed = 0; seed < 10; seed++) {
      const random = seededRandom(seed);
      const data = Float64Array.from(times(200, () => truth.draw(random)));
      const fit = fitOf(data, id, example);
      if (typeof fit === 'string') continue;
      found++;
      const of = (distribution) => logLikelihood(distribution, tally(data));
      expect(fit.logLikelihood).toBeCloseTo(of(fit.distribution), 9);
      expect(fit.logLikelihood).toBeGreaterThanOrEqual(of(truth) - 1e-9);
    }
    expect(found).toBeGreaterThanOrEqual(9);
  });

  // Large data is searched in a condensed form. Here the slope of log L is summed over every value.
  test.each([
    ['student-t', { df: 0.7, location: 3, scale: 2 }],
    ['student-t', { df: 12, location: -400, scale: 0.01 }],
    ['cauchy', { location: 0, scale: 5 }],
    ['logistic', { location: 170, scale: 4 }],
    ['weibull', { shape: 0.4, scale: 7 }],
    ['weibull', { shape: 15, scale: 7 }],
    ['f', { df: 1, 'df-2': 6 }],
    ['negative-binomial', { r: 0.8, p: 1e-6 }],
    ['beta-binomial', { n: 1e6, alpha: 2, beta: 0.6 }],
  ])('the %s fit to 40,000 draws from %j is at the peak', (id, truth) => {
    const [random, source] = [seededRandom(3), FAMILIES[id].distribution(truth)];
    // A beta-binomial's draw takes a millisecond, and with so many trials it is nearly n times a Beta's.
    const chance = id === 'beta-binomial' && FAMILIES.beta.distribution(truth);
    const draw = () => (chance ? Math.round(truth.n * chance.draw(random)) : source.draw(random));
    const data = Float64Array.from(times(40_000, draw));
    const [fit, all] = [fitOf(data, id, truth), tally(data)];
    const height = (change) =>
      logLikelihood(FAMILIES[id].distribution({ ...truth, ...fit.parameters, ...change }), all);
    const peak = height({});
    expect(fit.logLikelihood / peak).toBeCloseTo(1, 9);
    for (const [key, value] of Object.entries(fit.parameters)) {
      const step = 2e-4 * (key === 'location' ? truth.scale : value);
      const [down, up] = [height({ [key]: value - step }), height({ [key]: value + step })];
      // The vertex of the parabola through three heights, in steps: 10⁻³ of one is 2 · 10⁻⁷ of the parameter.
      expect(Math.abs((up - down) / (2 * (2 * peak - up - down))), key).toBeLessThan(1e-3);
    }
  });

  // At a Cauchy's peak, 1 / (1 + z²) averages ½ and z / (1 + z²) averages 0.
  test('a narrow Cauchy on heavy ties, among many scattered values, is at the peak', () => {
    const random = seededRandom(3);
    const data = times(50_000, (i) => (i < 26_000 ? 5 + 0.02 * (i % 3) : 100 * random()));
    const { location, scale } = fitOf(Float64Array.from(data), 'cauchy', {}).parameters;
    const average = (f) => sum(data.map((x) => f((x - location) / scale))) / data.length;
    expect(average((z) => 1 / (1 + z * z))).toBeCloseTo(0.5, 9);
    expect(average((z) => z / (1 + z * z))).toBeCloseTo(0, 9);
  });

  test.each([
    ['family=gamma&x=3,-1,0,2,-1', 'only numbers above 0, and 3 values are not: −1, 0.'],
    ['family=binomial&n=5&x=1,6', 'from 0 to 5, and 1 value is not: 6.'],
    ['family=poisson&x=1,2.5', '1 value is not: 2.5.'],
    ['x=2,2', 'two different values'],
    ['family=exponential&x=0,0', 'without bound'],
    ['family=negative-binomial&x=3,4,3,4', 'variance does not exceed the mean'],
    ['family=beta-binomial&n=8&x=3,4,3,4', 'no single peak'],
    ['family=student-t&x=1,2,3,4,5,6,7,8,9', 'no peak'],
    ['family=cauchy&x=1,1,1,5', 'no single peak'],
    ['family=cauchy&x=5,1,2,5', 'no single peak'],
  ])('%s says why it has none', async (query, why) => {
    const { model: found, numbers } = await at(query);
    expect(found.data.fit).toContain(why);
    expect(numbers['log-likelihood']).toBeNull();
  });

  test('a t finds the peak that sits on one of two clusters', async () => {
    const { numbers } = await at('family=student-t&x=0,1,2,3,4,5,6,300,301,302,303,304');
    // From SciPy's Nelder–Mead search.
    expect(numbers['fit-df']).toBeCloseTo(0.31727126, 6);
    expect(numbers['log-likelihood']).toBeCloseTo(-67.9124088802, 8);
  });

  test.each([
    // a = 1 / mean(log(x / m)), and for so narrow a Gamma a is mean² / variance.
    ['pareto', 3 / (Math.log1p(1e-8) + Math.log1p(2e-8))],
    ['gamma', 1.5 * (1e8 + 1) ** 2],
  ])('a %s fit keeps its digits where the values nearly agree', async (id, shape) => {
    const { numbers } = await at(`family=${id}&x=1e8,100000001,100000002`);
    expect(numbers['fit-shape'] / shape).toBeCloseTo(1, 6);
  });

  test('data a billion from 0 has the same fit, moved', async () => {
    const near = [-9, -1.5, -1, -0.25, 0, 0.5, 0.75, 1, 2, 14];
    const [here, far] = await Promise.all(
      [0, 1e9].map((shift) => at(`family=student-t&x=${near.map((x) => x + shift).join()}`)),
    );
    expect(far.numbers['fit-df'] / here.numbers['fit-df']).toBeCloseTo(1, 9);
    expect(far.numbers['fit-location'] - 1e9).toBeCloseTo(here.numbers['fit-location'], 6);
  });

  test('the ranking goes by AIC, and never sets masses against densities', async () => {
    const data = 'x=1,0,7,2,0,12,3,1';
    const counts = (await at(`family=poisson&${data}`)).model.ranking;
    expect(counts.map(({ id }) => id)).toEqual(['negative-binomial', 'poisson', 'bernoulli', 'geometric']);
    const densities = (await at(data)).model.ranking;
    expect(densities.filter(({ id }) => FAMILIES[id].group === 'Counts')).toEqual([]);
    // The exponential has one parameter, and log L = −N (1 + log of the mean).
    expect(densities[0].id).toBe('exponential');
    expect(densities[0].fit.aic).toBeCloseTo(2 + 16 * (1 + Math.log(26 / 8)), 10);
  });
});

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
