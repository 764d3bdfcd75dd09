import { range } from 'd3-array';
import { MAX_ROWS } from '../scenario/data';
import { Refusal } from '../scenario/refusal';

/** The rows of a text or a sheet, without the blank ones. Cells are trimmed, and made only when asked for. */
export interface Grid {
  readonly length: number;
  /** What the cells of a text were split at. A sheet has none. */
  readonly separator?: string;
  cells(row: number): string[];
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

export function gridOfRows(rows: readonly string[][], lines: readonly number[], separator?: string): Grid {
  if (rows.length > MAX_GRID_ROWS) throw tooManyRows();
  return {
    length: rows.length,
    separator,
    cells: (row) => rows[row]!,
    line: (row) => lines[row]!,
    blanksAbove: (row) => Math.max(0, lines[row]! - (lines[row - 1] ?? 0) - 1),
  };
}

/** Every cell in reading order, as one column. */
export function asList(grid: Grid): Grid {
  const values: string[] = [];
  const lines: number[] = [];
  for (let row = 0; row < grid.length; row++) {
    for (const cell of withoutBlankEnd(grid.cells(row))) {
      // R starts each line of a printed vector with a position, such as [12].
      if (/^\[\d+\]$/.test(cell)) continue;
      values.push(cell);
      lines.push(grid.line(row));
    }
    if (values.length > MAX_GRID_ROWS) throw tooManyRows();
  }
  return {
    length: values.length,
    separator: grid.separator,
    cells: (row) => [values[row]!],
    line: (row) => lines[row]!,
    blanksAbove: () => 0,
  };
}

export function withoutBlankEnd(cells: readonly string[]): string[] {
  return cells.slice(0, cells.findLastIndex((cell) => cell !== '') + 1);
}

export function firstRows(grid: Grid, count: number): string[][] {
  return range(Math.min(count, grid.length)).map((row) => grid.cells(row));
}

/** The most common of some widths; of two that are as common, the greater. */
export function usualWidth(widths: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const width of widths) counts.set(width, (counts.get(width) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}
