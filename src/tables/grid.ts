import { max, mode, range } from 'd3-array';
import { MAX_ROWS } from '../scenario/data';
import { Refusal } from '../scenario/refusal';
import { readNumber, type Notation } from './cells';

/**
 * One row, for a pass over all of them:
 * it makes only the strings that are asked for, and lasts until the next.
 */
export interface Row {
  readonly length: number;
  /** Trimmed, and empty past the end of the row. */
  cell(column: number): string;
  number(column: number, notation: Notation): number;
}

/**
 * Rows from `first` up to `end`, whose numbers go to `targets` from the place `offset`.
 * A column not in use has no target.
 */
export interface NumberRun {
  readonly first: number;
  readonly end: number;
  readonly targets: readonly (Float64Array | undefined)[];
  readonly offset: number;
  readonly notation: Notation;
}

/** The rows of a text or a sheet, without the blank ones. */
export interface Grid {
  readonly length: number;
  /** What the cells of a text were split at. A sheet has none. */
  readonly separator?: string;
  /** Its rows are the source's columns. */
  readonly isSideways?: boolean;
  row(row: number): Row;
  /** A fast way through rows that hold no surprise. It returns the first row that it did not read. */
  readRun?(run: NumberRun): number;
  /** The line of the text, or the row of the sheet, from 1. */
  line(row: number): number;
  /** How many blank lines stand right above the row. */
  blanksAbove(row: number): number;
  /** The rows that have any, in order. */
  readonly rowsAfterBlanks: readonly number[];
  /**
   * The first rows that may have a match, found without splitting every row. The pattern has the flag `g`.
   */
  search(pattern: RegExp): number[];
}

/** Past this, no title, header and totals could bring a table under the limit, so reading stops. */
export const MAX_GRID_ROWS = MAX_ROWS + 1000;

export const MAX_WIDTH = 2000;
export const MAX_ROWS_FOUND = 5000;

export function tooManyColumns(): Refusal {
  return new Refusal('The limit is 2,000 columns, and this has more.');
}

export function tooManyRows(): Refusal {
  return new Refusal('The limit is 1,000,000 rows, and this has more.');
}

export function cellsOf(row: Row, most = Infinity): string[] {
  return range(Math.min(row.length, most)).map((column) => row.cell(column));
}

/**
 * A grid of cells that are already apart. A sheet's numbers stay numbers, so no decimal mark applies to them.
 */
export function gridOfRows(
  cellsIn: (row: number) => readonly (string | number)[],
  lines: readonly number[],
  separator?: string,
): Grid {
  if (lines.length > MAX_GRID_ROWS) throw tooManyRows();
  const blanksAbove = (row: number): number => Math.max(0, lines[row]! - (lines[row - 1] ?? 0) - 1);
  let cells: readonly (string | number)[] = [];
  const current = {
    length: 0,
    cell: (column: number) => String(cells[column] ?? ''),
    number: (column: number, notation: Notation) => {
      const cell = cells[column] ?? '';
      return typeof cell === 'number' ? cell : readNumber(cell, notation);
    },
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
    blanksAbove,
    rowsAfterBlanks: range(lines.length).filter(blanksAbove),
    search: (pattern) => {
      const matches = (cell: string | number): boolean =>
        typeof cell === 'string' && cell.search(pattern) >= 0;
      const found: number[] = [];
      for (let row = 0; row < lines.length && found.length < MAX_ROWS_FOUND; row++)
        if (cellsIn(row).some(matches)) found.push(row);
      return found;
    },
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

/** Textbooks save space by printing each variable along a line: its name, then its values. */
export function transposed(grid: Grid): Grid {
  if (grid.length > MAX_WIDTH) throw tooManyColumns();
  const rows = firstRows(grid, grid.length);
  const columns = range(1, max(rows, ({ length }) => length)! + 1);
  return { ...gridOfRows((at) => rows.map((cells) => cells[at] ?? ''), columns), isSideways: true };
}

export function withoutBlankEnd(cells: readonly string[]): string[] {
  return cells.slice(0, cells.findLastIndex((cell) => cell !== '') + 1);
}

export function firstRows(grid: Grid, count: number): string[][] {
  return range(Math.min(count, grid.length)).map((row) => cellsOf(grid.row(row)));
}

/** The most common of some widths; of two that are as common, the greater. */
export function usualWidth(widths: readonly number[]): number {
  return mode(widths.toSorted((a, b) => b - a)) ?? 0;
}

/** What the source calls a row. */
export function unitOf(grid: Grid): string {
  if (grid.isSideways) return 'column';
  return grid.separator === undefined ? 'row' : 'line';
}

/**
 * In aligned text the cells are set apart by spaces,
 * so a short row does not show which of its cells is missing.
 */
export function isAligned(grid: Grid): boolean {
  return grid.separator?.startsWith(' ') ?? false;
}
