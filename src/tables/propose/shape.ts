import { greatest, groups, range, sort, sum } from 'd3-array';
import { quote } from '../../scenario/refusal';
import { areNumbers, folded, isNumber, isWord, legible } from '../cells';
import { cellsOf, unitOf, usualWidth, type Grid } from '../grid';
import { spreadRows } from '../table';

export interface Line extends Record<'row' | 'width' | 'numbers' | 'weight', number> {
  cells: string[];
  filled: string[];
  isComment: boolean;
  isAfterBlank: boolean;
  place: () => string;
}

export type Shape = Record<'lines' | 'regular' | 'body', Line[]> &
  Record<'isFull' | 'hasNames' | 'hasValues', (line: Line) => boolean> & { width: number; numeric: number[] };

/** A row that is looked at, as far as its 60th cell. Its weight says how much it looks like data. */
export function lineAt(grid: Grid, row: number): Line {
  const cells = cellsOf(grid.row(row), 60).map(legible);
  const filled = cells.filter(Boolean);
  const numbers = cells.filter(isNumber).length;
  const isComment = /^#(?:$|[-# ])/.test(cells[0]!);
  const isAfterBlank = grid.blanksAbove(row) > 0;
  const weight = isComment ? 0 : numbers === filled.length ? 6 : numbers > 0 ? 3 : 1;
  const place = () => `${quote(filled.join(' '))} in ${unitOf(grid)} ${grid.line(row)}`;
  return { row, cells, width: grid.row(row).length, filled, numbers, isComment, isAfterBlank, weight, place };
}

/** Every row of a short range. Of a long one, its start, its end, rows from all over, and those at blank lines. */
export function probe(grid: Grid, start: number, end: number): Line[] {
  if (end - start <= 300) return range(start, end).map((row) => lineAt(grid, row));
  const seams = grid.rowsAfterBlanks.slice(0, 150).flatMap((row) => [row - 1, row, row + 1]);
  const rows = [range(start, start + 100), spreadRows(start, end, 210), range(end - 30, end), seams].flat();
  return sort(new Set(rows), Number).flatMap((row) => (row >= start && row < end ? [lineAt(grid, row)] : []));
}

export const isName = (cell = ''): boolean => isWord(cell) && !/^\d/.test(cell);
export const areCopies = (one: Line, other?: Line): boolean => String(one.cells) === String(other?.cells);
export const columnIn = (lines: Line[], at: number): string[] => lines.map(({ cells }) => cells[at] ?? '');
export const weightOf = (lines: Line[]): number => sum(lines, ({ weight }) => weight);

/** A word of the line comes again in its column, so it is a category and no name. */
export function recursIn(lines: Line[], { cells }: Line): boolean {
  const spellingsAt = (at: number): string[] => [...new Set(columnIn(lines, at))].map(folded);
  return cells.some((cell, at) => isWord(cell) && spellingsAt(at).includes(folded(cell)));
}

/** What a row of the table looks like. The `regular` rows are the heaviest set of one width, and the `body` their lower two thirds. */
export function shapeOf(lines: Line[]): Shape {
  const alike = groups(lines, ({ width, isComment }) => isComment || width).map(([, rows]) => rows);
  const regular = greatest(alike, weightOf)!;
  const lower = regular.slice(Math.ceil((regular.length - 1) / 3));
  const withNumbers = lower.filter(({ numbers }) => numbers > 0);
  const body = 3 * withNumbers.length >= lower.length ? withNumbers : lower;
  const { width } = body[0]!;
  const numeric = range(Math.min(60, width)).filter((at) => areNumbers(columnIn(body, at)));
  const fullness = usualWidth(body.map(({ filled }) => filled.length));
  const isFull = ({ filled }: Line): boolean => 2 * filled.length > fullness;
  // A row shows what it is by what it holds where the body has numbers.
  const count = ({ cells }: Line, test: typeof isWord) => sum(numeric, (at) => +test(cells[at] ?? ''));
  const hasNames = (line: Line): boolean => count(line, isWord) > count(line, isNumber);
  const hasValues = (line: Line) => !numeric.length || (count(line, isNumber) > 0 && !hasNames(line));
  return { lines, regular, body, width, numeric, isFull, hasNames, hasValues };
}
