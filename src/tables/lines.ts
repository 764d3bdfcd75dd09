import { range } from 'd3-array';
import { quote } from '../scenario/refusal';
import { cellsOf, unitOf, type Grid } from './grid';
import { spreadRows } from './table';

/** A row that is kept to be looked at: its first 60 cells, less any character that could not be decoded. */
export interface Line {
  readonly row: number;
  readonly cells: readonly string[];
  readonly length: number;
  readonly isAfterBlank: boolean;
}

export const isComment = ({ cells }: Line): boolean => /^#(?:$|[# ])/.test(cells[0]!);

export function lineAt(grid: Grid, row: number): Line {
  const cells = cellsOf(grid.row(row), 60).map((cell) => cell.replaceAll('\uFFFD', ''));
  return { row, cells, length: grid.row(row).length, isAfterBlank: grid.blanksAbove(row) > 0 };
}

/** Every row of a small grid. Of a large one, its start, its end, rows from all over, and those around blank lines. */
export function probe(grid: Grid, start: number): Line[] {
  const rows = [
    ...range(start, start + 150),
    ...spreadRows(start, grid.length, 280),
    ...range(grid.length - 30, grid.length),
  ];
  for (let row = 1; row < grid.length && rows.length < 1000; row++)
    if (grid.blanksAbove(row) > 0) rows.push(row - 1, row, row + 1);
  return [...new Set(rows)]
    .filter((row) => row >= start && row < grid.length)
    .sort((a, b) => a - b)
    .map((row) => lineAt(grid, row));
}

export function columnIn(lines: readonly Line[], column: number): string[] {
  return lines.map(({ cells }) => cells[column] ?? '');
}

export function filledIn({ cells }: Line): string[] {
  return cells.filter(Boolean);
}

export function cutBefore(
  lines: readonly Line[],
  isStart: (line: Line, previous: Line) => boolean,
): Line[][] {
  const starts = range(lines.length).filter((at) => at === 0 || isStart(lines[at]!, lines[at - 1]!));
  return starts.map((start, part) => lines.slice(start, starts[part + 1]));
}

/** “Total, 857” in line 7. */
export function placeOf(grid: Grid, line: Line): string {
  return `${quote(filledIn(line).join(', '))} in ${unitOf(grid)} ${grid.line(line.row)}`;
}
