import { expect, test } from 'vitest';
import { shortened } from '../../ui/chart/names';
import { solve } from '../solve.testing';
import { withFairDie, withoutCategory } from './edits';
import { FUTURE_ROLLS } from './model';

test('a face comes up twice running as from Pólya’s urn', async () => {
  const { numbers } = await solve('#/dirichlet?alpha=1,1,1&counts=0,2,1&row=2');
  expect(numbers['next-two']).toBeCloseTo((3 / 6) * (4 / 7), 14);
});

test('removing a row keeps the chosen one chosen', async () => {
  const { values } = await solve('#/dirichlet?counts=1,2,3,4&die=4,3,2,1&row=3');
  expect(withoutCategory(values, 0)).toMatchObject({
    counts: [2, 3, 4],
    die: [3, 2, 1],
    labels: ['B', 'C', 'D'],
    row: 2,
  });
  expect(withoutCategory(values, 3)).toMatchObject({ counts: [1, 2, 3], row: 3 });
  expect(withFairDie(values).die).toEqual([1, 1, 1, 1]);
});

test('with no rolls, the working does not divide by a multiplier of 0', async () => {
  const dividesByMultiplier = async (counts) => {
    const { parts, model, values } = await solve(`#/dirichlet?counts=${counts}`);
    return parts.steps(model, values)[2].math[1].shape.includes('\\frac{N_k}\\lambda');
  };
  expect([await dividesByMultiplier('0,0,0'), await dividesByMultiplier('1,0,0')]).toEqual([false, true]);
});

test('the figures draw the distributions of 7 rolls in 10, with a prior share of 1 in 4', async () => {
  const { model } = await solve('#/dirichlet?alpha=2,1,1&counts=2,7,1&row=2');
  expect(model.chosen.likelihood.distribution.mode).toBeCloseTo(7 / 10, 13);
  expect(model.chosen.posteriorAt(20).mean).toBeCloseTo((5 + 7) / (20 + 10), 13);
  expect(model.weights).toEqual({ prior: 4 / 14, data: 10 / 14 });
  expect(model.forecast.mean).toBeCloseTo((FUTURE_ROLLS * 8) / 14, 13);
  expect(model.plugIn.mean).toBeCloseTo(FUTURE_ROLLS * 0.7, 13);
});

test('long names that differ only in the middle stay apart when they are cut', async () => {
  const labels = 'Agree+with+the+first+statement,Other,Agree+with+the+second+statement';
  const { model } = await solve(`#/dirichlet?labels=${labels}`);
  expect(model.categories.map(({ name }) => shortened(name, 10))).toEqual([
    '1. Agr…ent',
    'Other',
    '3. Agr…ent',
  ]);
});
