import { range } from 'd3-array';
import { MAX_ROWS } from '../scenario/data';
import { MAX_LABEL_LENGTH } from '../scenario/inputs';
import { Refusal } from '../scenario/refusal';
import { cellsOf, tooManyRows, withoutBlankEnd, type Grid } from './grid';
import { findTop } from './header';
import { summaryRows } from './totals';

const MAX_WIDTH = 2000;
const SAMPLE_CELLS = 20_000;

/** A grid whose header and rows of data are known. */
export interface Table {
  readonly grid: Grid;
  readonly names: readonly string[];
  readonly headerRow: number | undefined;
  readonly firstRow: number;
  /** The first column has no header, as R and pandas write their row names. */
  readonly hasRowNames: boolean;
  readonly summaries: ReadonlySet<number>;
  /** Each column's cells in rows from all over the table: in all of them, if it is small. */
  readonly sample: readonly string[][];
  readonly notes: readonly string[];
}

/** What the source calls a row. */
export function unitOf(grid: Grid): string {
  if (grid.isSideways) return 'column';
  return grid.separator === undefined ? 'row' : 'line';
}

function isAligned(grid: Grid): boolean {
  return grid.separator?.startsWith(' ') ?? false;
}

/** In aligned text a short row does not show which of its cells is missing. */
export function fits(grid: Grid, length: number, filledLength: number, width: number): boolean {
  return length > width ? filledLength <= width : length === width || !isAligned(grid);
}

function sampleRows(grid: Grid, start: number, end: number, width: number): string[][] {
  const count = Math.min(end - start, Math.max(50, Math.min(2000, Math.floor(SAMPLE_CELLS / width))));
  // Runs of seven neighbors, since single rows at even steps could all fall on one of two values that alternate.
  const rowAt = (index: number): number =>
    Math.floor(((index - (index % 7)) * (end - start)) / count) + (index % 7);
  return range(count).map((index) => cellsOf(grid.row(Math.min(end - 1, start + rowAt(index)))));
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

/** Puts a header over the columns that it belongs to, where it has fewer cells than the rows below, or more. */
function alignHeader(
  grid: Grid,
  written: string[],
  usual: number,
  rows: string[][],
): { header: string[]; width: number } {
  // NumPy writes its header as a comment.
  const cells =
    isAligned(grid) && written[0] === '#' && written.length > usual
      ? written.slice(1)
      : written.map((name) => name.replace(/^# (?=.)/, ''));
  const named = withoutBlankEnd(cells).length;
  if (cells.length === usual) return { header: cells, width: usual };
  if (cells.length > usual)
    return isAligned(grid) ? { header: [], width: usual } : { header: cells, width: Math.max(named, usual) };
  // Where some rows match the header, the longer ones were split at a comma inside a value.
  if (!isAligned(grid) && rows.some((row) => row.length === cells.length))
    return { header: cells, width: cells.length };
  const hasRowNames =
    cells.length === usual - 1 && new Set(rows.map(([first]) => first)).size === rows.length;
  return {
    header: hasRowNames ? ['', ...cells] : cells.length === 1 || isAligned(grid) ? [] : cells,
    width: usual,
  };
}

export function tableOf(grid: Grid, hasHeader?: boolean): Table {
  if (grid.length === 0) throw new Refusal('It is empty.');
  if (
    range(Math.min(grid.length, 100)).some(
      (row) => withoutBlankEnd(cellsOf(grid.row(row))).length > MAX_WIDTH,
    )
  )
    throw new Refusal('The limit is 2,000 columns, and this has more.');
  const { width: usual, headerRow, firstRow, isGuess } = findTop(grid, hasHeader);
  if (firstRow >= grid.length) throw new Refusal('It has a header, but no values below it.');
  const summaries = summaryRows(grid, firstRow, (end) => sampleRows(grid, firstRow, end, usual));
  if (grid.length - firstRow - summaries.size > MAX_ROWS) throw tooManyRows();

  const rows = sampleRows(grid, firstRow, Math.min(grid.length, ...summaries), usual);
  const written = headerRow === undefined ? undefined : cellsOf(grid.row(headerRow));
  const { header, width } = written
    ? alignHeader(
        grid,
        written,
        usual,
        rows.filter((cells) => cells.length > 1 || usual === 1),
      )
    : { header: [], width: usual };
  const regular = rows.filter((cells) => fits(grid, cells.length, withoutBlankEnd(cells).length, width));
  const hasRowNames = header[0] === '' && width > 1;
  const notes = [
    isGuess &&
      headerRow !== undefined &&
      `The header is taken to be ${unitOf(grid)} ${grid.line(headerRow)}.`,
    hasRowNames &&
      written!.length < width &&
      'The header is one cell short, so the first column is read as row names.',
  ].filter((note) => note !== false);
  const sample = range(width).map((column) => regular.map((cells) => cells[column] ?? ''));
  return {
    grid,
    names: distinctNames(header, width),
    headerRow,
    firstRow,
    hasRowNames,
    summaries,
    sample,
    notes,
  };
}
