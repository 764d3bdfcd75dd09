import { range } from 'd3-array';
import { MAX_LABEL_LENGTH } from '../scenario/inputs';
import { cellsOf, isAligned, type Grid, type Row } from './grid';
import type { Layout } from './layout';

const SAMPLE_CELLS = 20_000;

export type RowLayout = Pick<
  Layout,
  'headerRows' | 'firstNamedColumn' | 'firstRow' | 'lastRow' | 'rowsLeftOut' | 'width'
>;

/** A grid whose header and rows of data are known. */
export interface Table {
  readonly grid: Grid;
  readonly names: readonly string[];
  /** The first column has no name, as R and pandas write their row names. */
  readonly hasRowNames: boolean;
  /** Each column's cells in rows from all over the table: in all of them, if it is small. */
  readonly sample: readonly string[][];
}

/** What survey tools write into a header beside the question. */
export const FILLER = /^(?:(?:open-ended )?response|\{.*\}|Unnamed: \d+_level_\d+)$/i;
const QUESTION_ID = /^[A-Z]{1,3}\d+(?:[._]\w+)*$/;

/** NumPy writes its header as a comment, and some files start theirs with a label such as "Data:". */
export function headerCells(separator: string | undefined, cells: readonly string[]): string[] {
  const [first = '', ...others] = cells;
  const isPrefix = /^#$|:$/.test(first) && others.length > 0 && separator?.startsWith(' ');
  return isPrefix ? others : [first.replace(/^#(?: (?!of |$)|(?=\p{L}))/u, ''), ...others];
}

/** Stacked header rows are joined. A blank over a column's names belongs to the merged cell on its left. */
function joinedNames(rows: readonly string[][], width: number): string[] {
  let above: string[] = [];
  return range(width).map((column) => {
    const top = rows.at(-1)?.[column] ? rows.findIndex((cells) => cells[column]) : 0;
    above = rows.map((cells, row) => cells[column] || (row < top && above[row]) || '');
    const parts = [...new Set(above)].filter(Boolean);
    const telling = parts.filter((part) => !FILLER.test(part));
    const hasSentence = telling.some((part) => part.includes(' '));
    const named = telling.filter((part, index) => !(hasSentence && index === 0 && QUESTION_ID.test(part)));
    // Qualtrics writes StartDate over Start Date.
    const spelled = new Map(named.map((part) => [part.replaceAll(' ', '').toLowerCase(), part]));
    return [...spelled.values()].join(' ') || (parts[0] ?? '');
  });
}

function distinctNames(header: readonly string[], width: number): string[] {
  const uses = new Map<string, number>();
  return range(width).map((column) => {
    const name =
      header[column]?.replace(/\s+/g, ' ').slice(0, MAX_LABEL_LENGTH - 10) || `Column ${column + 1}`;
    uses.set(name, (uses.get(name) ?? 0) + 1);
    return uses.get(name) === 1 ? name : `${name} (${uses.get(name)})`;
  });
}

/** A long row was split inside a value, unless the rest is blank. A sheet's cells are never split. */
export function fits(grid: Grid, row: Row, width: number): boolean {
  if (row.length <= width) return row.length === width || !isAligned(grid);
  return grid.separator === undefined || range(width, row.length).every((column) => !row.cell(column));
}

/**
 * Up to `most` rows from all over a range, in runs of seven,
 * since even steps could hit just one of two values that alternate.
 */
export function spreadRows(start: number, end: number, most: number): number[] {
  const count = Math.max(0, Math.min(end - start, most));
  const rowAt = (index: number): number =>
    Math.floor(((index - (index % 7)) * (end - start)) / count) + (index % 7);
  return range(count).map((index) => Math.min(end - 1, start + rowAt(index)));
}

export function tableOf(grid: Grid, layout: RowLayout): Table {
  const { headerRows, firstNamedColumn, firstRow, lastRow, width } = layout;
  const written = headerRows.map((row) => headerCells(grid.separator, cellsOf(grid.row(row), width + 1)));
  const header = [...range(firstNamedColumn).map(() => ''), ...joinedNames(written, width)];
  const skipped = new Set([...layout.rowsLeftOut, ...headerRows]);
  const rows = spreadRows(
    firstRow,
    lastRow + 1,
    Math.max(7, Math.min(2000, Math.floor(SAMPLE_CELLS / width))),
  )
    .filter((row) => !skipped.has(row) && fits(grid, grid.row(row), width))
    .map((row) => cellsOf(grid.row(row), width));
  return {
    grid,
    names: distinctNames(header, width),
    hasRowNames: headerRows.length > 0 && header[0] === '' && width > 1,
    sample: range(width).map((column) => rows.map((cells) => cells[column] ?? '')),
  };
}
