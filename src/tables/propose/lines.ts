import { range } from 'd3-array';
import { quote } from '../../scenario/refusal';
import { legible } from '../cells';
import { cellsOf, unitOf, type Grid } from '../grid';
import { spreadRows } from '../table';

/** A row that is kept to be looked at: its first 60 cells. */
export interface Line {
  readonly row: number;
  readonly cells: string[];
  readonly filled: string[];
  readonly length: number;
  readonly isAfterBlank: boolean;
  /** “Total 857” in line 7. */
  readonly place: string;
}

export function lineAt(grid: Grid, row: number): Line {
  const cells = cellsOf(grid.row(row), 60).map(legible);
  const [filled, isAfterBlank] = [cells.filter(Boolean), grid.blanksAbove(row) > 0];
  const place = `${quote(filled.join(' '))} in ${unitOf(grid)} ${grid.line(row)}`;
  return { row, cells, filled, isAfterBlank, place, length: grid.row(row).length };
}

/** Every row of a small grid. Of a large one, its start, its end, rows from all over, and those around blank lines. */
export function probe(grid: Grid, start: number): Line[] {
  const end = grid.length;
  const rows = [...range(start, start + 150), ...spreadRows(start, end, 280), ...range(end - 30, end)];
  for (let row = 1; row < end && rows.length < 1000; row++)
    if (grid.blanksAbove(row) > 0) rows.push(row - 1, row, row + 1);
  const inside = [...new Set(rows)].filter((row) => row >= start && row < end);
  return inside.sort((a, b) => a - b).map((row) => lineAt(grid, row));
}

export const isComment = ({ cells }: Pick<Line, 'cells'>): boolean => /^#(?:$|[# ])/.test(cells[0]!);
export const columnIn = (lines: Line[], column: number): string[] =>
  lines.map(({ cells }) => cells[column] ?? '');

export function cutBefore<Item>(items: Item[], isStart: (item: Item, previous: Item) => boolean): Item[][] {
  const starts = range(items.length).filter((at) => at === 0 || isStart(items[at]!, items[at - 1]!));
  return starts.map((start, part) => items.slice(start, starts[part + 1]));
}
