import { least, range } from 'd3-array';
import { Refusal } from '../../scenario/refusal';
import type { TableFile } from '../file';
import { cellsOf, MAX_WIDTH, tooManyColumns, withoutBlankEnd } from '../grid';
import type { Choices, Doubt, Layout } from '../layout';
import type { Want } from '../reading';
import { tableOf, type Table } from '../table';
import { proposeArrangement } from './arrangement';
import { findBlock } from './block';
import { proposeColumns } from './columns';
import { proposeDecimalMark, type Mark } from './decimalMark';
import { proposeHeader } from './header';
import { proposeSeparator } from './separator';
import { proposeRowsLeftOut } from './summaries';

type Proposal = { layout: Layout; table: Table; grade: number; markGround: Mark['ground'] };

/** The first visible sheet that suits as well as any, so that a page of notes is passed over. */
function proposeSheet(file: TableFile, want: Want): number {
  const badness = (sheet: number): number => {
    const { grid, isHidden } = file.sheets[sheet]!;
    if (grid.length === 0 || grid.row(0).length > MAX_WIDTH) return 100;
    const { grade } = proposeLayout(file, want, { sheet, rowsLeftOut: [] }, () => undefined);
    return grade + (isHidden ? 10 : 0) + (grid.length < 3 ? 2.5 : 0);
  };
  return file.sheets.length > 1 ? least(range(file.sheets.length), badness)! : 0;
}

/** Fills in what the user has not chosen, each part in the light of those before it. */
export function proposeLayout(file: TableFile, want: Want, chosen: Choices, doubt: Doubt): Proposal {
  const { sheet = proposeSheet(file, want), encoding = 'utf-8', swapsSides = false } = chosen;
  const { separator = proposeSeparator(file.text(encoding), doubt) } = chosen;
  const cut = { sheet, encoding, separator, swapsSides };
  const split = file.grid({ ...cut, arrangement: 'table' });
  if (split.length === 0) throw new Refusal(`${file.format === 'workbook' ? 'The sheet' : 'It'} is empty.`);
  const { arrangement = proposeArrangement(split, file.format !== 'typed text', doubt) } = chosen;
  const grid = file.grid({ ...cut, arrangement });
  if (withoutBlankEnd(cellsOf(grid.row(grid.length >> 1))).length > MAX_WIDTH) throw tooManyColumns();

  const block = findBlock(grid, chosen, doubt);
  const rows = { ...proposeHeader(grid, block, chosen, doubt), lastRow: block.lines.at(-1)!.row, ...chosen };
  const cells = block.body.flatMap(({ filled }) => filled);
  const bounds = { decimalMark: proposeDecimalMark(cells, [], grid.separator).mark, ...rows };
  const { rowsLeftOut = proposeRowsLeftOut(grid, block, bounds, doubt) } = chosen;
  const table = tableOf(grid, { ...rows, rowsLeftOut });
  const { grade, ...columns } = proposeColumns(table, want, chosen, doubt);
  const inUse = columns.columns.flatMap((column) => table.sample[column] ?? []);
  const { mark, ground } = proposeDecimalMark(inUse, table.sample, grid.separator);
  const layout: Layout = { ...cut, arrangement, decimalMark: mark, rowsLeftOut, ...columns, ...rows };
  return { layout, table, grade, markGround: chosen.decimalMark ? 'proof' : ground };
}
