import { expect, test } from 'vitest';
import { solve } from '../solve.testing';
import { withFairDie, withoutCategory } from './edits';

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
