import { expect, test } from 'vitest';
import { solve } from '../solve.testing';

// With densities 2θ and 1, P(θ₁ − θ₂ > d) = ∫ 2θ (θ − d) dθ from d to 1, and P(θ₂ − θ₁ > d) = (1 − d)³ / 3.
const ONE_SUCCESS = '#/compare?heads=1,0&tails=0,0&margin=0.5';

test('one success against no data', async () => {
  const { numbers } = await solve(ONE_SUCCESS);
  const exact = {
    'first-greater': 2 / 3,
    'first-by-margin': 5 / 24,
    'second-by-margin': 1 / 24,
    'within-margin': 3 / 4,
    'loss-1': 1 / 12,
    'loss-2': 1 / 4,
    'difference-sd': Math.sqrt(1 / 18 + 1 / 12),
    'difference-low': Math.cbrt(0.075) - 1,
    'log-bayes-factor': 0,
  };
  for (const [name, value] of Object.entries(exact)) expect(numbers[name], name).toBeCloseTo(value, 8);
});

test('where less is better, the losses change places', async () => {
  const { numbers } = await solve(`${ONE_SUCCESS}&better=smaller`);
  expect(numbers['loss-1']).toBeCloseTo(1 / 4, 9);
  expect(numbers['first-greater']).toBeCloseTo(2 / 3, 9);
});

test.each([
  ['flips', { heads: [3, 1], tails: [2, 6] }],
  ['counts', { events: [3, 1], exposure: [5, 7] }],
])('a table of %s gives each group its totals and its name', async (observed, totals) => {
  const { parts, values } = await solve(`#/compare?observed=${observed}`);
  const groups = [
    { label: 'New', size: 5, sum: 3 },
    { label: 'Old', size: 7, sum: 1 },
  ];
  expect(parts.intake(values).take(groups)).toEqual({ names: ['New', 'Old'], 'outcome-name': '', ...totals });
});

test('events need an exposure', async () => {
  expect((await solve('#/compare?observed=counts&exposure=0,4')).problems.join()).toMatch(/exposure above 0/);
});

test.each([
  // Beta(2, 1) against Beta(1, 1), and two exponentials of rates 2 and 4.
  ['alpha=5&beta=5&heads=1,0&tails=0,0', 2],
  ['observed=counts&shape=3&rate=6&events=0,0&exposure=0,2', 2],
])('with %s, a prior of strength %d gives a chance of two thirds', async (query, strength) => {
  expect((await solve(`#/compare?${query}`)).model.firstGreaterAt(strength)).toBeCloseTo(2 / 3, 9);
});

test('a heart attack is not called a success', async () => {
  const { model } = await solve('#/compare?heads=189,1&tails=11,9&outcome-name=heart+attacks');
  expect([model.unknown, model.groups[0].seen]).toEqual(['proportion of heart attacks', '189 in 200']);
});

test('the slips start from each group’s share of its own trials', async () => {
  const { model } = await solve('#/compare?heads=3,0&tails=1,0');
  expect(model.groups.map(({ mle }) => mle)).toEqual([0.75, null]);
});
