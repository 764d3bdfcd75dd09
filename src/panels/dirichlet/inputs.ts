import { choice, list, quantity, seed, text } from '../../scenario/inputs';
import { count, level, MAX_CATEGORIES, MIN_CATEGORIES, shape } from '../../scenario/quantities';
import { defineSpec, type ValuesOf } from '../../scenario/spec';

export function letter(index: number): string {
  return String.fromCharCode(65 + index);
}

/** A blank name falls back to the category's letter. */
export function categoryName(label: string, index: number): string {
  return label.trim() || letter(index);
}

function perCategory<T>(fill: (index: number) => T): {
  minLength: number;
  maxLength: number;
  group: { name: string; fill: typeof fill };
} {
  return { minLength: MIN_CATEGORIES, maxLength: MAX_CATEGORIES, group: { name: 'categories', fill } };
}

const place = { min: 1, max: MAX_CATEGORIES };

export const spec = defineSpec({
  id: 'dirichlet',
  title: 'Dirichlet',
  inputs: {
    // The counts come first: where a link's lists differ in length, the data is kept.
    counts: list({
      label: 'Counts',
      item: count({ label: 'Count', initial: 0 }),
      initial: [6, 3, 1],
      ...perCategory(() => 0),
    }),
    alpha: list({
      label: 'Prior counts',
      item: shape({ label: 'Prior count', initial: 2 }),
      initial: [2, 2, 2],
      ...perCategory(() => 2),
    }),
    labels: list({
      label: 'Names',
      item: text('Name'),
      initial: ['A', 'B', 'C'],
      cosmetic: true,
      ...perCategory(letter),
    }),
    level: level('Interval holds'),
    row: count({ label: 'Chosen category', initial: 1, ...place }),
    versus: { ...count({ label: 'Second corner', initial: 2, ...place }), cosmetic: true },
    die: list({
      label: 'Weights of the die',
      item: quantity({ label: 'True weight', initial: 1, min: 0, max: 1e6, slider: { min: 0, max: 10 } }),
      initial: [5, 3, 2],
      ...perCategory(() => 1),
    }),
    seed: seed(),
    'draws-seed': { ...seed('Seed of the draws'), cosmetic: true },
    view: choice({
      label: 'View',
      options: { triangle: 'Triangle', curve: 'One category' },
      initial: 'triangle',
      cosmetic: true,
    }),
  },
  rules: [
    {
      keys: ['row'],
      fault: ({ row, counts }) =>
        row > counts.length ? `There are ${counts.length} categories, so row ${row} cannot be chosen.` : null,
    },
    {
      keys: ['die'],
      fault: ({ die }) =>
        die.some((weight) => weight > 0) ? null : 'At least one face of the die needs a weight above 0.',
    },
  ],
});

export type Inputs = typeof spec.inputs;
export type Values = ValuesOf<Inputs>;
