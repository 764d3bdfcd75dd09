import { grouped } from '../../scenario/refusal';
import type { Taken, Values, Want } from '../reading';
import { takeCategories, takeFlips, takeGroups, takeTwoWay } from './counts';
import { takeNumbers } from './numbers';
import type { Pass } from './pass';

const TAKERS = { numbers: takeNumbers, categories: takeCategories, flips: takeFlips, 'two-way': takeTwoWay };

export function takeValues(pass: Pass, want: Want): Taken {
  const taken = want.kind === 'groups' ? takeGroups(pass, want.outcome) : TAKERS[want.kind](pass);
  const { rowsTaken, leftOut, notes } = pass;
  return { ...taken, rowsTaken, rowsLeftOut: leftOut.count, notes: [...leftOut.notes(), ...notes] };
}

function firstFew(items: readonly (string | number)[]): string {
  return `${items.slice(0, 4).join('; ')}${items.length > 4 ? '; …' : ''}`;
}

/** Enough of the values to tell two readings apart. */
export function previewOf(values: Values): string {
  if (values.kind === 'numbers') {
    const [column] = values.columns;
    return column!.length > 4
      ? `${[...column!.subarray(0, 3)].join('; ')}; … ${column!.at(-1)}`
      : firstFew([...column!]);
  }
  if (values.kind === 'flips') return `heads ${grouped(values.heads)}; tails ${grouped(values.tails)}`;
  if (values.kind === 'two-way')
    return firstFew(
      values.rowLabels.map((label, row) => `${label}: ${values.counts[row]!.slice(0, 4).join(', ')}`),
    );
  if (values.kind === 'categories')
    return firstFew(values.labels.map((label, index) => `${label}: ${grouped(values.counts[index]!)}`));
  return firstFew(
    values.labels.map((label, index) => `${label}: ${values.sums[index]} in ${values.sizes[index]}`),
  );
}

export function areSame(one: Taken, other: Taken): boolean {
  const [a, b] = [one.values, other.values];
  if (one.summary !== other.summary) return false;
  if (a.kind !== 'numbers' || b.kind !== 'numbers') return JSON.stringify(a) === JSON.stringify(b);
  return a.columns.every((column, index) => column.every((value, row) => value === b.columns[index]![row]));
}
