import { range } from 'd3-array';
import { areNumbers } from './cells';
import { cellsOf, withoutBlankEnd, type Row } from './grid';
import type { LeftOut } from './leftOut';
import type { OnProgress } from './reading';
import { fits, type Table } from './table';
import { TOTAL } from './totals';

const PROGRESS_EVERY = 50_000;
/** The letters that the label of a total starts with, in lower case. */
const [G, S, T] = [103, 115, 116];

function hasTotalLabel(row: Row, columns: readonly number[]): boolean {
  for (let index = 0; index < columns.length; index++) {
    const letter = row.initial(columns[index]!) | 32;
    if ((letter === T || letter === S || letter === G) && TOTAL.test(row.cell(columns[index]!))) return true;
  }
  return false;
}

function repeats(row: Row, header: readonly string[]): boolean {
  return header.every((name, column) => name === row.cell(column));
}

/** Visits each row of data. Every other row but the header goes to `leftOut`, with its reason. */
export function forEachRow(
  table: Table,
  leftOut: LeftOut,
  onProgress: OnProgress,
  visit: (row: Row, index: number) => void,
): void {
  const { grid, names, headerRow, firstRow, summaries, sample } = table;
  const width = names.length;
  const labelColumns = range(width > 1 ? width : 0)
    .filter((column) => column === 0 || !areNumbers(sample[column]!))
    .slice(0, 3);
  // Files that were joined repeat their header. Among words alone, a repeat of it is more likely a value.
  const header =
    headerRow !== undefined && sample.some(areNumbers) ? withoutBlankEnd(cellsOf(grid.row(headerRow))) : [];
  const headerInitial = header.at(-1)?.charCodeAt(0) ?? -1;
  const firstSummary = Math.min(grid.length, ...summaries);

  for (let index = 0; index < firstRow; index++)
    if (index !== headerRow) leftOut.add('above the data', grid.line(index));
  let lastLine = grid.line(firstRow);
  for (let index = firstRow; index < grid.length; index++) {
    const line = grid.line(index);
    if (line > lastLine + 1)
      for (let blanks = grid.blanksAbove(index); blanks > 0; blanks--) leftOut.add('blank', line - blanks);
    lastLine = line;
    const row = grid.row(index);
    if ((index >= firstSummary && summaries.has(index)) || hasTotalLabel(row, labelColumns))
      leftOut.add('a summary', line);
    else if (row.length !== width && !fits(grid, row.length, withoutBlankEnd(cellsOf(row)).length, width))
      leftOut.add(`too ${row.length > width ? 'many' : 'few'} cells`, line);
    else if (headerInitial >= 0 && row.initial(header.length - 1) === headerInitial && repeats(row, header))
      leftOut.add('the header again', line);
    else visit(row, index);
    if (index % PROGRESS_EVERY === PROGRESS_EVERY - 1) onProgress(index / grid.length);
  }
}
