import { range, sum } from 'd3-array';
import { MAX_CATEGORIES } from '../../scenario/quantities';
import { counted, quote, Refusal } from '../../scenario/refusal';
import { isMissing, isNumber } from '../cells';
import type { Row } from '../grid';
import { NO_COLUMN } from '../layout';
import type { Taken } from '../reading';
import { arePlainSides, sideOf, sidesOf } from '../sides';
import { Categories } from './categories';
import type { Pass } from './pass';

// Everything that is counted: categories, flips, two-way tables and groups.

type Counted = Pick<Taken, 'values' | 'summary'>;

const zeros = (): number[] => range(MAX_CATEGORIES).fill(0);
const totalOf = (counts: readonly number[][]): number => sum(counts.flat());

/**
 * A table of counts, with a row for each value of `column`. `add` puts a row of the file into its row of
 * counts, which it fetches only once it knows that the row is whole.
 */
function tallyBy(
  pass: Pass,
  column: number,
  add: (row: Row, count: number, countsOfRow: () => number[]) => boolean,
): { labels: string[]; counts: number[][] } {
  const categories = new Categories(pass, column);
  const counts = range(MAX_CATEGORIES).map(zeros);
  let cell = '';
  const countsOfRow = (): number[] => counts[categories.indexOf(cell)]!;
  pass.forEachRow((row, count) => {
    cell = column === NO_COLUMN ? `Row ${pass.rowsTaken + 1}` : row.cell(column);
    return categories.hasValue(cell) ? add(row, count, countsOfRow) : pass.reject(row, column);
  });
  const { order, labels } = categories.finish();
  if (labels.length === 0)
    throw new Refusal(`No row has a value in every chosen column. ${pass.leftOut.notes().join(' ')}`);
  return { labels, counts: order.map((index) => counts[index]!) };
}

function added(counts: number[], index: number, amount: number): true {
  counts[index]! += amount;
  return true;
}

/**
 * Among plain heads and tails, a rare other word is a slip of the pen.
 * Another number is not: 0, 1, 2 are no flips.
 */
function strayRejecter(pass: Pass, column: number): (row: Row) => boolean {
  const cells = pass.table.sample[column]!.filter((cell) => !isMissing(cell));
  if (!arePlainSides(cells)) return () => true;
  const known = new Set<string>();
  return (row) => {
    const cell = row.cell(column);
    if (known.has(cell) || ((sideOf(cell) || isNumber(cell)) && known.add(cell))) return true;
    return pass.reject(row, column, ['neither of the two values', cell]);
  };
}

/** Which labels are heads, and a phrase that says so in the panel's words for the two sides. */
function headsAmong(
  pass: Pass,
  column: number,
  labels: string[],
  [one, other] = ['success', 'failure'],
): { isHeads: boolean[]; phrase: string } {
  const isHeads = sidesOf(labels, pass.nameOf(column)).map(
    (side) => (side === 'heads') !== pass.layout.swapsSides,
  );
  const heads = labels.filter((_, index) => isHeads[index]);
  const named = (heads.length > 0 ? heads : labels).map(quote).join(' and ');
  return { isHeads, phrase: `with ${named} as ${heads.length > 0 ? one : other}` };
}

function needTwo(labels: readonly string[], name: string): void {
  if (labels.length < 2)
    throw new Refusal(
      `Every value in ${name} is ${quote(labels[0]!)}, and this panel needs at least 2 categories.`,
    );
}

export function takeCategories(pass: Pass): Counted {
  const column = pass.layout.columns[0]!;
  const { labels, counts } = tallyBy(pass, column, (_, count, countsOfRow) => added(countsOfRow(), 0, count));
  needTwo(labels, pass.nameOf(column));
  return {
    values: { kind: 'categories', labels, counts: counts.map(([count]) => count!) },
    summary: `${counted(totalOf(counts), 'value')} in ${labels.length} categories from ${pass.nameOf(column)}`,
  };
}

export function takeFlips(pass: Pass): Counted {
  const column = pass.layout.columns[0]!;
  const isSide = strayRejecter(pass, column);
  const { labels, counts } = tallyBy(
    pass,
    column,
    (row, count, countsOfRow) => isSide(row) && added(countsOfRow(), 0, count),
  );
  const { isHeads, phrase } = headsAmong(pass, column, labels, ['heads', 'tails']);
  const heads = totalOf(counts.filter((_, index) => isHeads[index]));
  return {
    values: { kind: 'flips', heads, tails: totalOf(counts) - heads },
    summary: `${counted(totalOf(counts), 'value')} from ${pass.nameOf(column)}, ${phrase}`,
  };
}

interface TwoWay {
  rowLabels: string[];
  columnLabels: string[];
  counts: number[][];
}

function crossTabulate(pass: Pass, isWhole: (row: Row) => boolean = () => true): TwoWay {
  const [down, across] = pass.layout.columns as [number, number];
  const categories = new Categories(pass, across);
  const { labels, counts } = tallyBy(pass, down, (row, count, countsOfRow) => {
    const cell = row.cell(across);
    if (!categories.hasValue(cell)) return pass.reject(row, across);
    return isWhole(row) && added(countsOfRow(), categories.indexOf(cell), count);
  });
  const { order, labels: columnLabels } = categories.finish();
  return { rowLabels: labels, columnLabels, counts: counts.map((row) => order.map((index) => row[index]!)) };
}

/** Its cells may be probabilities, and a blank one is 0, as in a pivot table. */
function readCrossTable(pass: Pass): TwoWay {
  const [down, ...across] = pass.layout.columns;
  const { labels, counts } = tallyBy(pass, down!, (row, _, countsOfRow) => {
    if (across.every((column) => !row.cell(column))) return pass.reject(row, across[0]!);
    const values = across.map((column) => (row.cell(column) ? row.number(column, pass) : 0));
    const wrong = across.find((_column, index) => !(values[index]! >= 0 && values[index]! < Infinity));
    if (wrong !== undefined) return pass.reject(row, wrong, ['not a count', row.cell(wrong)]);
    return values.every((value, index) => added(countsOfRow(), index, value));
  });
  return {
    rowLabels: labels,
    columnLabels: across.map((column) => pass.table.names[column]!),
    counts: counts.map((row) => row.slice(0, across.length)),
  };
}

export function takeTwoWay(pass: Pass): Counted {
  const { columns, isCrossTable } = pass.layout;
  const table = isCrossTable ? readCrossTable(pass) : crossTabulate(pass);
  const names = columns.filter((column) => column !== NO_COLUMN).map((column) => pass.nameOf(column));
  if (columns[0] === NO_COLUMN && table.rowLabels.length < 2)
    throw new Refusal('A table needs at least 2 rows.');
  needTwo(table.rowLabels, names[0]!);
  needTwo(table.columnLabels, names[1]!);
  return {
    values: { kind: 'two-way', ...table },
    summary: `a table of ${table.rowLabels.length} × ${table.columnLabels.length} from ${names.join(isCrossTable ? ', ' : ' by ')}`,
  };
}

/** Each column is a group, and one may be shorter than the other. */
function takeColumnsAsGroups(pass: Pass, outcome: 'flips' | 'counts'): Counted {
  const columns = pass.layout.columns.slice(1);
  const [categories, counts] = [new Categories(pass, columns[0]!), columns.map(zeros)];
  const sizes = columns.map(() => 0);
  pass.forEachRow((row, count) => {
    const filled = columns.filter((column) => categories.hasValue(row.cell(column)));
    if (filled.length === 0) return pass.reject(row, columns[0]!);
    if (outcome === 'counts' && !filled.every((column) => pass.countIn(row, column) >= 0)) return false;
    return filled.every((column) => {
      const group = columns.indexOf(column);
      added(sizes, group, count);
      return outcome === 'flips'
        ? added(counts[group]!, categories.indexOf(row.cell(column)), count)
        : added(counts[group]!, 0, count * pass.countIn(row, column));
    });
  });
  const { order, labels } = categories.finish();
  const sides = outcome === 'flips' && labels.length > 0 && headsAmong(pass, columns[0]!, labels);
  const summed = sides ? order.filter((_, place) => sides.isHeads[place]) : [0];
  return {
    values: {
      kind: 'groups',
      labels: columns.map((column) => pass.table.names[column]!),
      sizes,
      sums: counts.map((row) => sum(summed, (index) => row[index])),
    },
    summary: `${counted(sum(sizes), 'value')} in the groups ${columns.map((column) => pass.nameOf(column)).join(' and ')}${sides ? `, ${sides.phrase}` : ''}`,
  };
}

/** Each group's size, and its number of heads or the sum of its counts. */
export function takeGroups(pass: Pass, outcome: 'flips' | 'counts'): Counted {
  const [group, result] = pass.layout.columns as [number, number];
  if (group === NO_COLUMN) return takeColumnsAsGroups(pass, outcome);
  let labels: string[], counts: number[][], phrase: string;
  const { isCrossTable, countColumn } = pass.layout;
  if (outcome === 'flips' && !(isCrossTable && countColumn !== null)) {
    const table = isCrossTable ? readCrossTable(pass) : crossTabulate(pass, strayRejecter(pass, result));
    if (!table.counts.flat().every(Number.isInteger)) throw new Refusal('The counts must be whole numbers.');
    const sides = headsAmong(pass, result, table.columnLabels);
    counts = table.counts.map((row) => [sum(row), sum(row.filter((_, index) => sides.isHeads[index]))]);
    [labels, phrase] = [table.rowLabels, `, ${sides.phrase}`];
  } else {
    ({ labels, counts } = tallyBy(pass, group, (row, count, countsOfRow) => {
      const events = pass.countIn(row, result);
      if (outcome === 'flips' && events > count)
        throw new Refusal(`${pass.nameOf(result)} is more than the size of its group.`);
      // In a table of totals, the count is the group's size and the outcome its sum.
      return (
        events >= 0 &&
        added(countsOfRow(), 0, count) &&
        added(countsOfRow(), 1, isCrossTable ? events : count * events)
      );
    }));
    phrase = '';
  }
  if (labels.length !== 2)
    throw new Refusal(
      `This panel needs a column of two groups, and ${pass.nameOf(group)} has ${labels.length}.`,
    );
  const sizes = counts.map(([size]) => size!);
  const source = pass.layout.columns
    .slice(1)
    .map((column) => pass.nameOf(column))
    .join(' and ');
  return {
    values: { kind: 'groups', labels, sizes, sums: counts.map(([, total]) => total!) },
    summary: `${counted(sum(sizes), 'value')} from ${source} in the groups ${labels.map(quote).join(' and ')}${phrase}`,
  };
}
