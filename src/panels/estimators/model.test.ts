import { expect, test } from 'vitest';
import { simulate } from '../../math/simulation/simulation';
import { readLink } from '../../scenario/link';
import { NO_JOB } from '../../ui/job/useJob';
import { smallestSample } from '../../math/simulation/experiments';
import { solve } from '../solve.testing';
import { withEstimator, withView } from './edits';
import { MENU, spec } from './inputs';
import { model } from './model';
// Truth, exact mean and exact mean squared error, computed with mpmath at 60 digits.
import cases from './model.cases.json';
import { planOf } from './setup';

const read = (query) => readLink(`#/estimators?${query}`, { specs: [spec] });
const valuesOf = (query) => read(query).link.scenario.values;

function simulation(values) {
  const steps = simulate(planOf(values));
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

function solved(query) {
  const values = valuesOf(query);
  return model(values, { ...NO_JOB, result: simulation(values) });
}

test.each(cases)('the exact results agree with mpmath for %j', (given, expected) => {
  const { truth, exact } = model(valuesOf(new URLSearchParams(given).toString()), NO_JOB);
  [truth, exact.mean, exact.mse].forEach((value, index) => {
    if (expected[index] === 'Infinity') expect(value).toBe(Infinity);
    else expect(Math.abs(value - expected[index])).toBeLessThanOrEqual(1e-10 * Math.abs(expected[index]));
  });
});

test.each(Object.keys(spec.inputs.estimator.options))(
  '%s: the simulation agrees with the theory',
  (estimator) => {
    const { exact, simulated } = solved(
      `estimator=${estimator}&n=6&runs=100000&mu=1e9&sigma=2&sigma-y=3&rho=-0.6&p=0.3&alpha=4&beta=2`,
    );
    expect(Math.abs(simulated.mean - exact.mean)).toBeLessThan((4 * exact.sd) / Math.sqrt(100_000));
    expect(simulated.mse / exact.mse).toBeCloseTo(1, 1.3);
    expect((simulated.standardError * Math.sqrt(100_000)) / exact.sd).toBeCloseTo(1, 1.3);
  },
);

test('the ML covariance shrinks by (N − 1)/N', () => {
  const { truth, exact } = model(valuesOf('estimator=covariance&n=4&sigma=2&sigma-y=3&rho=0.5'), NO_JOB);
  expect([truth, exact.mean, exact.bias]).toEqual([3, 2.25, -0.75]);
  expect(exact.variance).toBeCloseTo((3 * (9 + 36)) / 16, 12);
});

test('a prior that is centered on the truth leaves no bias', () => {
  expect(model(valuesOf('estimator=proportion-bayes&p=0.7&alpha=7&beta=3'), NO_JOB).exact.bias).toBe(0);
});

test('an overflow is Infinity, and one sample has no scatter even then', () => {
  expect(solved('sigma=1e100').simulated).toMatchObject({ variance: Infinity, mse: Infinity });
  expect(solved('sigma=1e100&runs=1').simulated).toMatchObject({
    variance: 0,
    mse: Infinity,
    standardError: null,
  });
  expect(solved('sigma=1e-100').simulated.mean / 0.8e-200).toBeCloseTo(1, 1.3);
});

test.each([
  ['', 'Shrunk, ÷ (N + 1)'],
  ['estimator=mean&mu=1', 'Shrunk to 0, ÷ (N + 1)'],
  ['estimator=mean&mu=2', 'Sample mean, ÷ N'],
  ['estimator=proportion&p=0.01&alpha=2&beta=2', 'Maximum likelihood'],
  ['estimator=proportion&p=0', undefined],
])('for “%s” the least error belongs to %s', (query, label) => {
  expect(model(valuesOf(query), NO_JOB).standings.find(({ isBest }) => isBest)?.label).toBe(label);
});

test('a stale result gives no number, and no picture of another target', () => {
  const job = { ...NO_JOB, isDone: false, stale: simulation(valuesOf('')) };
  expect(model(valuesOf('n=6'), job)).toMatchObject({ simulated: null, isStale: true, picture: job.stale });
  expect(model(valuesOf('estimator=mean'), job).picture).toBeNull();
});

test.each([
  ['n=10001&runs=10000', /limit is 100,000,000 draws/],
  ['estimator=covariance&n=1', /at least 2 points/],
  ['alpha=0.5', /from 1 to/],
])('%s is refused', (query, cause) => {
  expect(read(query).problems.join()).toMatch(cause);
});

test.each(['n=100000000&runs=1', 'estimator=mean&n=1&runs=100000000'])('%s is allowed', (query) => {
  expect(read(query).problems).toEqual([]);
});

// As links of format 1 have always given them.
test.each([
  ['mean', 2.028595412843225, 1.2945230564276806],
  ['variance', 7.445799207487452, 21.531911799035854],
  ['variance-unbiased', 8.686765742068694, 26.117621619338212],
  ['covariance', 2.0040733090211282, 1.8447510093604462],
  ['covariance-unbiased', 2.3380855271913163, 2.301379517826994],
  ['proportion', 0.302, 0.028759183673469392],
  ['proportion-map', 0.28309090909090906, 0.011930578512396693],
  ['proportion-bayes', 0.31646153846153846, 0.008608284023668639],
])('%s: a seed keeps its samples', async (estimator, mean, mse) => {
  const { numbers } = await solve(
    `#/estimators?estimator=${estimator}&n=7&runs=500&seed=3&mu=2&sigma=3&p=0.3&alpha=2&beta=4`,
  );
  expect([numbers['simulated-mean'], numbers['simulated-mse']]).toEqual([mean, mse]);
});

// var[s²] = σ⁴ (κ/N − (N − 3)/(N (N − 1))).
test.each([
  ['uniform', 1.8],
  ['exponential', 9],
  ['two-peaks', 1.6878],
])('the corrected variance of a %s population follows its kurtosis', async (population, kurtosis) => {
  const { numbers } = await solve(
    `#/estimators?estimator=variance-unbiased&population=${population}&n=5&sigma=2&runs=1`,
  );
  expect(numbers['exact-mean']).toBe(4);
  expect(numbers['exact-mse']).toBeCloseTo(16 * (kurtosis / 5 - 2 / 20), 12);
});

test('the menu knows the fewest points that each estimator needs', () => {
  for (const [estimator, { fewest }] of Object.entries(MENU))
    expect(smallestSample(model(valuesOf(`estimator=${estimator}`), NO_JOB).setup.experiment)).toBe(fewest);
});

test('intervals are built on the mean of two points or more', async () => {
  expect(valuesOf('view=coverage').estimator).toBe('mean');
  expect(valuesOf('view=coverage&estimator=proportion').estimator).toBe('proportion');
  expect(withView(valuesOf('estimator=proportion-map&n=1'), 'coverage')).toMatchObject({
    estimator: 'proportion',
    n: 2,
  });
  expect(withEstimator(valuesOf('estimator=mean&n=1'), 'variance')).toMatchObject({
    estimator: 'variance',
    n: 2,
  });
  expect((await solve('#/estimators?view=coverage&n=1')).numbers.coverage).toBeNull();
  const { numbers } = await solve('#/estimators?view=coverage&runs=200&level=0.9');
  expect(numbers['promised-misses']).toBeCloseTo(20, 12);
  expect(numbers.misses).toBeCloseTo(200 * (1 - numbers.coverage), 12);
});

test('an error bar splits into bias² and variance, as shares of the worst rival’s error', () => {
  // With N = 5, ML has bias² 1/25 and variance 8/25. The corrected variance is worst, at 1/2.
  const { standings } = model(valuesOf('estimator=variance&n=5'), NO_JOB);
  expect(standings.find(({ id }) => id === 'variance')).toMatchObject({
    biasShare: expect.closeTo(2 / 25, 12),
    varianceShare: expect.closeTo(16 / 25, 12),
  });
});
