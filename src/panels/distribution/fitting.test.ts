import { describe, expect, test } from 'vitest';
import { sum, times } from '../../math/arrays';
import { logLikelihood, tally } from '../../math/distributions/fit/tally';
import { seededRandom } from '../../math/random/random';
import { dataFrom } from '../../scenario/data';
import { NO_JOB } from '../../ui/job/useJob';
import { solve } from '../solve.testing';
import { exampleOf } from './edits';
import { FAMILIES, FAMILY_IDS } from './families/list';
// Roots of the score, from mpmath. Those at an edge or a corner are from SciPy.
import fits from './fits.cases.json';
import { fitOf } from './fitting';
import { model } from './model';
import { readouts } from './readouts';

const at = (query) => solve(`#/distribution?${query}`);

describe('fits', () => {
  test.each(['student-t', 'cauchy', 'logistic'])(
    'the %s fit to large symmetric data is centered on 0',
    async (id) => {
      const half = times(15_000, (k) => Math.tan((0.45 * Math.PI * (k + 0.5)) / 15_000));
      const data = dataFrom([Float64Array.from(half.flatMap((x) => [x, -x]))], []);
      const values = { ...(await at(`family=${id}`)).values, data };
      const location = readouts(model(values, NO_JOB), values).find(({ name }) => name === 'fit-location');
      expect(location.value).toBe(0);
    },
  );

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
