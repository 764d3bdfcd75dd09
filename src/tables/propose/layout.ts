import { least, range } from 'd3-array';
import { Refusal } from '../../scenario/refusal';
import { areNumbers } from '../cells';
import type { TableFile } from '../file';
import { cellsOf, MAX_WIDTH, tooManyColumns, withoutBlankEnd } from '../grid';
import type { Choices, Doubt, Layout } from '../layout';
import type { Want } from '../reading';
import { tableOf, type Table } from '../table';
import { findBlock } from './block';
import { proposeColumns, type ColumnProposal } from './columns';
import { proposeDecimalMark, type Ground } from './decimalMark';
import { proposeHeader } from './header';
import { proposeArrangement, proposeSeparator } from './separator';
import { proposeRowsLeftOut } from './summaries';

interface Proposal extends Pick<ColumnProposal, 'usable' | 'grade'> {
  readonly layout: Layout;
  readonly table: Table;
  readonly markGround: Ground;
}

/** The first visible sheet that suits as well as any, so that a page of notes is passed over. */
function proposeSheet(file: TableFile, want: Want): number {
  const badness = (sheet: number): number => {
    const { grid, isHidden } = file.sheets[sheet]!;
    if (grid.length === 0 || grid.row(0).length > MAX_WIDTH) return 100;
    return (
      (isHidden ? 10 : 0) +
      (grid.length < 3 ? 2.5 : 0) +
      proposeLayout(file, want, { sheet, rowsLeftOut: [] }, () => undefined).grade
    );
  };
  return file.sheets.length > 1 ? least(range(file.sheets.length), badness)! : 0;
}

/** Fills in what the user has not chosen, each part in the light of those before it. */
export function proposeLayout(file: TableFile, want: Want, chosen: Choices, doubt: Doubt): Proposal {
  const { sheet = proposeSheet(file, want), encoding = 'utf-8', swapsSides = false } = chosen;
  const { separator = proposeSeparator(file.text(encoding), doubt) } = chosen;
  const split = file.grid({ sheet, encoding, separator, arrangement: 'table' });
  if (split.length === 0)
    throw new Refusal(file.format === 'workbook' ? 'The sheet is empty.' : 'It is empty.');
  const { arrangement = proposeArrangement(split, file.format !== 'typed text', doubt) } = chosen;
  const grid = file.grid({ sheet, encoding, separator, arrangement });
  if (
    grid.row(grid.length >> 1).length > MAX_WIDTH &&
    withoutBlankEnd(cellsOf(grid.row(grid.length >> 1))).length > MAX_WIDTH
  )
    throw tooManyColumns();

  const block = findBlock(grid, chosen, doubt);
  const top = { ...proposeHeader(grid, block, chosen, doubt), lastRow: block.lastRow, ...chosen };
  const likelyMark =
    chosen.decimalMark ??
    proposeDecimalMark(
      block.body.flatMap(({ cells }) => cells),
      () => [],
      grid.separator,
    ).mark;
  const { rowsLeftOut = proposeRowsLeftOut(grid, block, { ...top, decimalMark: likelyMark }, doubt) } =
    chosen;
  const table = tableOf(grid, { ...top, rowsLeftOut });
  const { usable, grade, ...columns } = proposeColumns(table, want, chosen, doubt);
  const inUse = columns.columns.flatMap((column) => table.sample[column] ?? []);
  const { mark, ground } = proposeDecimalMark(
    inUse,
    () => table.sample.slice(0, 60).filter(areNumbers).flat(),
    grid.separator,
  );
  const layout: Layout = {
    sheet,
    encoding,
    separator,
    arrangement,
    swapsSides,
    decimalMark: mark,
    rowsLeftOut,
    ...columns,
    ...top,
  };
  return { layout, table, usable, grade, markGround: chosen.decimalMark ? 'proof' : ground };
}
