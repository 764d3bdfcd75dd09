import { MAX_MAGNITUDE } from '../scenario/quantities';
import { counted, quote, Refusal } from '../scenario/refusal';
import { isMissing, readNumber, type MarkFinder } from './cells';
import { decimalMarkOf } from './decimalMark';
import { forEachRow } from './forEachRow';
import { cellsOf } from './grid';
import { LeftOut } from './leftOut';
import type { Choices, Mark, OnProgress, Taken } from './reading';
import { unitOf, type Table } from './table';
import { endsInSum } from './totals';

/** Settles a column's decimal mark when the first cell needs it, which in most tables is never. */
function markFinder(table: Table, column: number, chosen: Mark | undefined, notes: string[]): MarkFinder {
  let mark = chosen;
  return (cell) => {
    if (mark) return mark;
    const found = decimalMarkOf(table, column, cell);
    if (!found.isProven)
      notes.push(
        `The ${found.mark === '.' ? 'point' : 'comma'} in ${quote(cell)} is read as a decimal mark.`,
      );
    return (mark = found.mark);
  };
}

/** The rows that have a number in every one of `columns`. */
export function takeNumbers(
  table: Table,
  columns: readonly number[],
  choices: Choices,
  onProgress: OnProgress,
): Taken {
  const { grid, names, sample } = table;
  const notes: string[] = [];
  const leftOut = new LeftOut();
  const marks = columns.map((column) => markFinder(table, column, choices.decimalMark, notes));
  const values = columns.map(() => new Float64Array(grid.length - table.firstRow));
  const places = columns.map((column) => (columns.length > 1 ? ` in ${quote(names[column]!)}` : ''));
  let count = 0;
  let lastRow = 0;

  forEachRow(table, leftOut, onProgress, (cells, row) => {
    for (let index = 0; index < columns.length; index++) {
      const value = cells.number(columns[index]!, marks[index]!);
      if (Number.isNaN(value)) {
        const cell = cells.cell(columns[index]!);
        if (isMissing(cell)) return leftOut.add(`no value${places[index]}`, grid.line(row));
        return leftOut.add(`not a number${places[index]}`, grid.line(row), cell);
      }
      if (Math.abs(value) > MAX_MAGNITUDE)
        throw new Refusal(
          `The limit on a value is 1e100 in size, and ${unitOf(grid)} ${grid.line(row)} has ${quote(cells.cell(columns[index]!))}.`,
        );
      values[index]![count] = value;
    }
    count++;
    lastRow = row;
  });
  if (count === 0)
    throw new Refusal(`No row has a number in every chosen column. ${leftOut.notes(unitOf(grid)).join(' ')}`);

  const last = cellsOf(grid.row(lastRow));
  const hasGaps = sample.some(
    (cells, column) => !last[column] && cells.slice(0, -1).every((cell) => cell !== ''),
  );
  const isUnlabeled =
    table.summaries.size === 0 &&
    (hasGaps || last.every((cell) => cell === '' || !Number.isNaN(readNumber(cell))));
  if (
    choices.endsInTotal ??
    (isUnlabeled && endsInSum(values[0]!.subarray(0, count), last[columns[0]!]!, hasGaps))
  ) {
    leftOut.add('a summary', grid.line(lastRow));
    count--;
  }
  if (columns.some((column) => sample[column]!.some((cell) => cell.endsWith('%'))))
    notes.push('Percentages are read as fractions: 50% is 0.5.');
  return {
    values: {
      kind: 'numbers',
      columns: values.map((column) => (count < column.length ? column.slice(0, count) : column)),
    },
    columns,
    summary: `${counted(count, columns.length > 1 ? 'row' : 'value')} from ${columns.map((column) => quote(names[column]!)).join(', ')}`,
    notes: [...leftOut.notes(unitOf(grid)), ...new Set(notes)],
  };
}
