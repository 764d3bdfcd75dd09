import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum, times } from '../../math/arrays';
import { density } from '../../math/distributions/distribution';
import { seededRandom } from '../../math/random/random';
import { dataFrom } from '../../scenario/data';
import { solve } from '../solve.testing';
import { withFamily, withNatural } from './edits';
import { FAMILIES } from './families/list';
import { model } from './model';

const at = (query) => solve(`#/exponential-family?${query}`);
const close = (numbers, digits = 10) =>
  Object.fromEntries(Object.entries(numbers).map(([name, value]) => [name, expect.closeTo(value, digits)]));

const indicators = (x, { q }) => q.slice(0, -1).map((_, i) => Number(x === i + 1));
const counting = (from, length) => times(length, (i) => [from + i, 1]);
/** Each family's T, and its outcomes with their weights in a sum or an integral. */
const WRITTEN_OUT = {
  bernoulli: { T: (x) => [x], outcomes: () => counting(0, 2) },
  categorical: { T: indicators, outcomes: ({ q }) => counting(1, q.length) },
  gaussian: {
    T: (x) => [x, (-x * x) / 2],
    outcomes: ({ mu, sigma }) => times(201, (i) => [mu + ((i - 100) * sigma) / 10, sigma / 10]),
  },
  poisson: { T: (x) => [x], outcomes: () => counting(0, 80) },
  // The trapezoid rule in log x.
  exponential: {
    T: (x) => [x],
    outcomes: () => times(400, (i) => Math.exp(i / 10 - 33)).map((x) => [x, x / 10]),
  },
};

describe.each(Object.keys(FAMILIES))('%s', async (family) => {
  const { values: opening } = await at(`family=${family}`);
  const { T, outcomes } = WRITTEN_OUT[family];
  const forProblems = (holds) =>
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const values = { ...opening, seed, ...FAMILIES[family].problem(seededRandom(seed)) };
        holds(model(values), values);
      }),
      { seed: 1, numRuns: 40 },
    );

  test('h(x) exp{ηᵀT(x) − A} is its distribution, and adds up to 1', () =>
    forProblems(({ distribution, logBase, logPartition, parameters }, values) => {
      const p = (x) =>
        Math.exp(logBase(x) + sum(T(x, values).map((t, i) => t * parameters[i].eta)) - logPartition);
      const all = outcomes(values);
      expect(sum(all.map(([x, weight]) => weight * p(x)))).toBeCloseTo(1, 10);
      expect(Math.max(...all.map(([x]) => Math.abs(p(x) - density(distribution, x))))).toBeLessThan(1e-12);
    }));

  test('the slope of A is E[T], and its curvature is Var[T]', () =>
    forProblems(({ distribution, logPartition, parameters }, values) =>
      parameters.forEach(({ eta, mean, variance, logPartitionAt: A, slopeAt, etaWithSlope }, i) => {
        const average = (f) =>
          sum(outcomes(values).map(([x, weight]) => weight * density(distribution, x) * f(T(x, values)[i])));
        const h = 1e-4;
        expect(mean).toBeCloseTo(
          average((t) => t),
          9,
        );
        expect(variance).toBeCloseTo(
          average((t) => (t - mean) ** 2),
          8,
        );
        expect(A(eta)).toBeCloseTo(logPartition, 11);
        expect((A(eta + h) - A(eta - h)) / (2 * h) / mean).toBeCloseTo(1, 4);
        expect((A(eta + h) - 2 * A(eta) + A(eta - h)) / h ** 2 / variance).toBeCloseTo(1, 3);
        expect(slopeAt(eta)).toBeCloseTo(mean, 10);
        expect(etaWithSlope(mean)).toBeCloseTo(eta, 9);
      }),
    ));

  test('one natural parameter moves alone, and ℓ follows its curve', () =>
    forProblems((before, values) => {
      const to = before.plotted.eta - 0.1;
      const after = model({ ...values, ...withNatural(before, 0, to) });
      expect(after.parameters.map(({ eta }) => eta)).toEqual(
        before.parameters.map(({ eta }, i) => expect.closeTo(i ? eta : to, 12)),
      );
      expect(before.logLikelihoodAlong(before.data)(to)).toBeCloseTo(after.data.logLikelihood, 9);
    }));

  test('the fit makes each mean of T the data’s average', () =>
    forProblems(({ isAttained, estimate, averages, fittedEta }, values) => {
      if (!isAttained) return expect(fittedEta).toBeNull();
      return expect(model({ ...values, ...estimate }).parameters).toMatchObject(
        averages.map((mean, i) => close({ mean, eta: fittedEta[i] })),
      );
    }));

  test('the twin opens with another value, and both have the sums and likelihoods of their own points', () =>
    forProblems(({ data, twin, distribution, logBase }, values) => {
      if (!twin) return expect(new Set(data.start).size).toBe(1);
      for (const { start, totals, ...summary } of [data, twin]) {
        expect(summary).toMatchObject(
          close({
            n: start.length,
            logBase: sum(start.map(logBase)),
            logLikelihood: sum(start.map((x) => distribution.logDensity(x))),
          }),
        );
        expect(totals).toEqual(data.totals.map((total) => expect.closeTo(total, 10)));
        expect(totals).toEqual(
          totals.map((_, i) => expect.closeTo(sum(start.map((x) => T(x, values)[i])), 10)),
        );
      }
      return expect(twin.start[0]).not.toBe(data.start[0]);
    }));
});

test('the exponential in natural form', async () => {
  expect((await at('family=exponential&rate=4&x=1,2,6')).numbers).toMatchObject(
    close({
      'eta-1': -4,
      'log-partition': -Math.log(4),
      'mean-statistic-1': 1 / 4,
      'variance-statistic-1': 1 / 16,
      'log-likelihood': 3 * Math.log(4) - 36,
      'mle-eta-1': -1 / 3,
    }),
  );
});

test('A and ℓ keep their digits at the limits', async () => {
  expect((await at('p=1e-30')).model.logPartition / 1e-30).toBeCloseTo(1, 12);
  expect((await at('family=gaussian&mu=1e-100&sigma=1e-100')).model.logPartition).toBeCloseTo(
    0.5 - 100 * Math.LN10,
    10,
  );
  expect(
    (await at('family=gaussian&mu=1&sigma=1e-100')).model.plotted.logPartitionAt(1e200) / 5e199,
  ).toBeCloseTo(1, 12);
  expect((await at('p=0.5')).model.plotted.logPartitionAt(1000)).toBe(1000);
  // By Stirling's formula, p(λ) = 1/√(2πλ) to within 1/12λ.
  expect((await at('family=poisson&rate=1e9&x=1e9')).numbers['log-likelihood']).toBeCloseTo(
    -Math.log(2e9 * Math.PI) / 2,
    9,
  );
});

test.each([
  'heads=5&tails=0',
  'heads=0&tails=0',
  'family=categorical&counts=0,3,0',
  'family=gaussian&x=2,2,2',
  'family=poisson&x=0,0',
  'family=poisson&x=',
  'family=exponential&x=0,0',
])('%s has no best η and no twin', async (query) => {
  expect((await at(query)).numbers).toMatchObject({ 'mle-eta-1': null, 'twin-log-likelihood': null });
});

test('one tail among a billion heads still gives a twin that looks different', async () => {
  const { data, twin } = (await at('heads=1000000000&tails=1')).model;
  expect([data.start[0], twin.start[0]]).toEqual([1, 0]);
});

test.each([
  ['poisson', '1,2.5', /whole numbers.*has 2\.5/],
  ['poisson', '-1', /whole numbers.*has -1/],
  ['exponential', '3,-0.5', /cannot be negative.*has -0\.5/],
])('a %s refuses x=%s, and the family is kept', async (family, x, cause) => {
  const { problems, values } = await at(`family=${family}&x=${x}`);
  expect(problems.join()).toMatch(cause);
  expect(values.family).toBe(family);
});

test('a best η of 0 is not rounding noise', async () => {
  expect((await at('family=categorical&q=0.4,0.5,0.1&counts=1,5,1')).model.best).toBe(0);
});

test('a Gaussian link with no data has the eight example points', async () => {
  expect((await at('family=gaussian')).model.data).toMatchObject({
    n: 8,
    totals: [expect.closeTo(-6), expect.closeTo(-13.22)],
  });
});

test('a change of family replaces example data, and never the user’s', async () => {
  const { values } = await at('family=gaussian');
  expect(withFamily(values, 'poisson').data).toEqual((await at('family=poisson')).values.data);
  expect(withFamily({ ...values, data: dataFrom([[1, 2]]) }, 'poisson')).toEqual({ family: 'poisson' });
});

test('the coin’s working speaks of no q and no K', async () => {
  const { parts, model: coin, values } = await at('');
  const working = parts
    .steps(coin, values)
    .flatMap(({ title, text, math }) => [title, text, ...[math].flat().map(({ shape }) => shape)]);
  expect(JSON.stringify(working)).not.toMatch(/\b[qK](\b|_)/);
});

test('the exponent of a Poisson count, and the best second log-odds with the first held', async () => {
  const counts = await solve('#/exponential-family?family=poisson&rate=2');
  expect(counts.model.exponentAt(3)).toBeCloseTo(3 * Math.LN2, 13);
  // A share of ½ needs a weight equal to that of the other two, 2.5 + 1.
  const die = await solve('#/exponential-family?family=categorical&q=0.5,0.3,0.2&counts=2,6,4&along=2');
  expect(die.model.best).toBeCloseTo(Math.log(3.5), 13);
});

test('counts of 1 and 1 are twice as likely as their only twin, 2 and 0', async () => {
  expect((await at('family=poisson&x=1,1')).model.twinGap).toBeCloseTo(-Math.LN2, 12);
});
