import { MAX_CATEGORIES, MIN_CATEGORIES } from '../scenario/quantities';
import { counted, quote } from '../scenario/refusal';
import { distinctCount, folded, isMissing, isNumber, isWord, UNSAVED_FORMULA } from './cells';
import type { Want } from './reading';
import type { Table } from './table';

export function columnsNeeded(want: Want): number {
  if (want.kind === 'numbers') return want.minColumns;
  return want.kind === 'two-way' || want.kind === 'groups' ? 2 : 1;
}

/** The columns that the menus offer: any that could serve, however poorly. */
export function usableColumns({ sample }: Table, { kind }: Want): number[] {
  return [...sample.keys()].filter((column) => {
    if (kind !== 'flips' && kind !== 'categories' && sample[column]!.some(isNumber)) return true;
    const levels = distinctCount([...new Set(sample[column])].filter((cell) => !isMissing(cell)).map(folded));
    return kind !== 'numbers' && levels > 0 && (levels <= MAX_CATEGORIES || sample.length === 1);
  });
}

/** Why no columns could be proposed. `found` of them suit, and the user could pick among `usable`. */
export function whyNoColumns({ sample }: Table, want: Want, usable: number, found: number): string {
  if (sample.some((cells) => cells.includes(UNSAVED_FORMULA)))
    return 'Its formulas have no saved values. Open it in a spreadsheet, and save it again.';
  const others = usable > found ? ' You can pick the columns yourself.' : '';
  const categories = `${MIN_CATEGORIES} to ${MAX_CATEGORIES} categories`;
  if (want.kind === 'flips') return `No column has just two values, such as H and T.${others}`;
  if (want.kind === 'groups')
    return `This panel needs a column of two groups, and one of ${want.outcome === 'flips' ? 'two values, such as yes and no' : 'counts'}.${others}`;
  if (want.kind === 'two-way')
    return `This panel needs two columns of ${categories}, or a grid of counts.${others}`;
  if (want.kind !== 'numbers') return `No column has ${categories}.${others}`;
  if (found > 0)
    return `This panel needs ${want.minColumns} columns of measurements, and this has ${counted(found, 'column')}.${others}`;
  if (others) return `No column holds measurements, only identifiers or text.${others}`;
  const example = sample.flat().find(isWord);
  return `It has no column of numbers${example ? `, only text such as ${quote(example)}` : ''}.`;
}
