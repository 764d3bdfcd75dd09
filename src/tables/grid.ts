import { range } from 'd3-array';
import { MAX_ROWS } from '../scenario/data';
import { Refusal } from '../scenario/refusal';
import { readNumber, type MarkFinder } from './cells';

/** One row, for a pass over all of them: it makes only the strings that are asked for, and lasts until the next. */
export interface Row {
  readonly length: number;
  /** Trimmed, and empty past the end of the row. */
  cell(column: number): string;
  /** The code of the cell's first character, by which most cells can be told from a label. */
  initial(column: number): number;
  number(column: number, markFor: MarkFinder): number;
}

/** The rows of a text or a sheet, without the blank ones. */
export interface Grid {
  readonly length: number;
  /** What the cells of a text were split at. A sheet has none. */
  readonly separator?: string;
  /** Its rows are the source's columns. */
  readonly isSideways?: boolean;
  row(row: number): Row;
  /** The line of the text, or the row of the sheet, from 1. */
  line(row: number): number;
  /** How many blank lines stand right above the row. */
  blanksAbove(row: number): number;
}

/** Past this, no title, header and totals could bring a table under the limit, so reading stops. */
export const MAX_GRID_ROWS = MAX_ROWS + 1000;

export function tooManyRows(): Refusal {
  return new Refusal('The limit is 1,000,000 rows, and this has more.');
}

export function cellsOf(row: Row): string[] {
  return Array.from({ length: row.length }, (_, column) => row.cell(column));
}

/** A grid of cells that already exist as strings. */
export function gridOfRows(
  cellsIn: (row: number) => readonly string[],
  lines: readonly number[],
  separator?: string,
): Grid {
  if (lines.length > MAX_GRID_ROWS) throw tooManyRows();
  let cells: readonly string[] = [];
  const current = {
    length: 0,
    cell: (column: number) => cells[column] ?? '',
    initial: (column: number) => current.cell(column).charCodeAt(0),
    number: (column: number, markFor: MarkFinder) => readNumber(current.cell(column), markFor),
  };
  return {
    length: lines.length,
    separator,
    row: (row) => {
      cells = cellsIn(row);
      current.length = cells.length;
      return current;
    },
    line: (row) => lines[row]!,
    blanksAbove: (row) => Math.max(0, lines[row]! - (lines[row - 1] ?? 0) - 1),
  };
}

/** Every cell in reading order, as one column. */
export function asList(grid: Grid): Grid {
  const values: string[] = [];
  const lines: number[] = [];
  for (let row = 0; row < grid.length; row++) {
    for (const cell of withoutBlankEnd(cellsOf(grid.row(row)))) {
      values.push(cell);
      lines.push(grid.line(row));
    }
    if (values.length > MAX_GRID_ROWS) throw tooManyRows();
  }
  return gridOfRows((row) => [values[row]!], lines, grid.separator);
}

export function withoutBlankEnd(cells: readonly string[]): string[] {
  return cells.slice(0, cells.findLastIndex((cell) => cell !== '') + 1);
}

export function firstRows(grid: Grid, count: number): string[][] {
  return range(Math.min(count, grid.length)).map((row) => cellsOf(grid.row(row)));
}

/** The most common of some widths; of two that are as common, the greater. */
export function usualWidth(widths: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const width of widths) counts.set(width, (counts.get(width) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}
