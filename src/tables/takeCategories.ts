import { sum } from 'd3-array';
import { MAX_LABEL_LENGTH } from '../scenario/inputs';
import { MAX_CATEGORIES } from '../scenario/quantities';
import { counted, quote, Refusal } from '../scenario/refusal';
import { folded, isMissing, isNumber, readNumber } from './cells';
import { countColumn } from './columns';
import { forEachRow } from './forEachRow';
import { LeftOut } from './leftOut';
import type { Choices, OnProgress, Taken } from './reading';
import { sideOf, type Side } from './sides';
import { unitOf, type Table } from './table';

interface Category {
  /** The first is its label. */
  readonly spellings: string[];
  count: number;
}

/** Numbers ascend. Other categories come in the order of their first appearance. */
function tally(
  table: Table,
  column: number,
  onProgress: OnProgress,
  isStray: (cell: string) => boolean = () => false,
): { categories: Category[]; notes: string[] } {
  const { grid, names, sample } = table;
  const leftOut = new LeftOut();
  const weights = countColumn(table, column);
  const hasSigns = sample[column]!.includes('+');
  const byKey = new Map<string, Category>();
  const bySpelling = new Map<string, Category>();

  forEachRow(table, leftOut, onProgress, (cells, row) => {
    const cell = cells.cell(column);
    const weight = weights === undefined ? 1 : cells.number(weights, () => '.');
    if (!(weight >= 0)) return leftOut.add('no count', grid.line(row));
    let category = bySpelling.get(cell);
    if (!category) {
      if (isMissing(cell) && !(hasSigns && cell === '-')) return leftOut.add('no value', grid.line(row));
      if (isStray(cell)) return leftOut.add('neither of the two values', grid.line(row), cell);
      // Long codes stay text, since two of them could round to one number.
      const key = isNumber(cell) && cell.length <= 15 ? String(readNumber(cell)) : folded(cell);
      category = byKey.get(key) ?? { spellings: [], count: 0 };
      category.spellings.push(cell);
      bySpelling.set(cell, category);
      if (byKey.set(key, category).size > MAX_CATEGORIES)
        throw new Refusal(
          `${quote(names[column]!)} has more than ${MAX_CATEGORIES} different values, too many for this panel.`,
        );
    }
    category.count += weight;
  });

  const categories = [...byKey.values()];
  if (categories.length === 0) throw new Refusal(`${quote(names[column]!)} has no values.`);
  if (categories.every((category) => isNumber(labelOf(category))))
    categories.sort((a, b) => readNumber(labelOf(a)) - readNumber(labelOf(b)));
  const merged = categories
    .filter(({ spellings }) => spellings.length > 1)
    .map(({ spellings }) => spellings.slice(0, 3).map(quote).join(' = '));
  const notes = leftOut.notes(unitOf(grid));
  if (merged.length > 0)
    notes.push(
      `Counted as one, whatever the case or spacing: ${merged.slice(0, 3).join('; ')}${merged.length > 3 ? '; and more' : ''}.`,
    );
  if (weights !== undefined) notes.push(`The counts are those in ${quote(names[weights]!)}.`);
  return { categories, notes };
}

function labelOf({ spellings }: Category): string {
  return spellings[0]!.replace(/\s+/g, ' ').slice(0, MAX_LABEL_LENGTH);
}

const totalOf = (categories: readonly Category[]): number => sum(categories, ({ count }) => count);

export function takeCategories(table: Table, column: number, onProgress: OnProgress): Taken {
  const name = quote(table.names[column]!);
  const { categories, notes } = tally(table, column, onProgress);
  if (categories.length < 2)
    throw new Refusal(
      `Every value in ${name} is ${quote(labelOf(categories[0]!))}, and this panel needs at least 2 categories.`,
    );
  return {
    values: {
      kind: 'categories',
      labels: categories.map(labelOf),
      counts: categories.map(({ count }) => count),
    },
    columns: [column],
    summary: `${counted(totalOf(categories), 'value')} in ${categories.length} categories from ${name}`,
    notes,
  };
}

/** Words such as yes and no tell their sides. Otherwise heads is the greater number, or the first word. */
function sidesOf(labels: readonly string[], name: string): Side[] {
  if (labels.every((label) => /^[01]{5,}$/.test(label)))
    throw new Refusal(`${quote(labels[0]!)} is read as one value. Put a space or a comma between the flips.`);
  const known = labels.map((label) => sideOf(label, labels));
  if (
    known.every((side) => side !== undefined) &&
    new Set(known).size === Math.min(2, labels.length) &&
    (labels.length <= 2 || !labels.every(isNumber))
  )
    return known;
  if (labels.length > 2) {
    const examples = labels.slice(0, 4).map(quote).join(', ');
    throw new Refusal(
      `This panel needs a column of two values, such as H and T. ${name} has ${labels.length}: ${examples}${labels.length > 4 ? ' and more' : ''}.`,
    );
  }
  const startsWithTails =
    labels.length === 2 && (labels.every(isNumber) || known[0] === 'tails' || known[1] === 'heads');
  return startsWithTails ? ['tails', 'heads'] : ['heads', 'tails'];
}

export function takeFlips(table: Table, column: number, choices: Choices, onProgress: OnProgress): Taken {
  const name = quote(table.names[column]!);
  const cells = table.sample[column]!.filter((cell) => !isMissing(cell));
  const spellings = [...new Set(cells)].slice(0, 100);
  const sides = cells.map((cell) => sideOf(cell, spellings)).filter((side) => side !== undefined);
  // Among plain heads and tails, a rare other word is a slip of the pen. Another number is not: 0, 1, 2 are no flips.
  const arePlain = new Set(sides).size === 2 && sides.length >= 0.8 * cells.length;
  const { categories, notes } = tally(
    table,
    column,
    onProgress,
    (cell) => arePlain && !sideOf(cell) && !isNumber(cell),
  );
  const sideAt = sidesOf(categories.map(labelOf), name);
  const [heads, tails] = [true, false].map((isHeads) =>
    categories.filter(
      (_, index) => (sideAt[index] === 'heads') === (isHeads !== Boolean(choices.swapsSides)),
    ),
  ) as [Category[], Category[]];
  const [side, named] = heads.length > 0 ? ['heads', heads] : ['tails', tails];
  return {
    values: { kind: 'flips', heads: totalOf(heads), tails: totalOf(tails) },
    columns: [column],
    summary: `${counted(totalOf(categories), 'value')} from ${name}, with ${named.map((category) => quote(labelOf(category))).join(' and ')} as ${side}`,
    notes,
  };
}
