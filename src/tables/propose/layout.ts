import { least, range } from 'd3-array';
import { Refusal } from '../../scenario/refusal';
import { areNumbers, bothReadings } from '../cells';
import type { TableFile } from '../file';
import { cellsOf, MAX_WIDTH, tooManyColumns, withoutBlankEnd } from '../grid';
import type { Choices, DecimalMark, Doubt, Layout } from '../layout';
import type { Want } from '../reading';
import { tableOf, type Table } from '../table';
import { proposeColumns } from './columns';
import { proposeRows } from './rows';
import { proposeArrangement, proposeSeparator } from './split';
import { proposeRowsLeftOut } from './summaries';

type Ground = 'proof' | 'custom' | 'none';
type Proposal = { layout: Layout; table: Table; grade: number; markGround: Ground };

/** The decimal marks that cells prove by fitting one reading only, as 1,5 and 1,234.5 do. */
function provenMarks(cells: string[]): Set<DecimalMark> {
  const readings = cells.filter((cell) => /[.,]/.test(cell)).map(bothReadings);
  const oneWay = readings.filter(([point, comma]) => Number.isNaN(point) !== Number.isNaN(comma));
  return new Set(oneWay.map(([point]) => (Number.isNaN(point) ? ',' : '.')));
}

/** The cells in use tell first, then the other numbers. After that, semicolons go with decimal commas, and all else with points. */
function proposeDecimalMark({ sample, grid }: Table, columns: readonly number[]): [DecimalMark, Ground] {
  const inUse = columns.map((column) => sample[column] ?? []);
  const own = provenMarks(inUse.flat());
  const proven = own.size > 0 ? own : provenMarks(sample.slice(0, 60).filter(areNumbers).flat());
  if (proven.size === 1) return [[...proven][0]!, 'proof'];
  const mark = grid.separator === ';' ? ',' : '.';
  const twoWay = inUse.flat().find((cell) => /\d[.,]\d{3}\b/.test(cell)) ?? ',';
  // 45.000 € is hardly 45, nor is 1.200 in one column with 980.
  const isMixed = (cells: string[]) =>
    [/\d\.\d{3}\b/, /^-?\d{3}$/].every((form) => cells.some((cell) => form.test(cell)));
  const looksGrouped =
    mark === '.' && (/\p{Sc}/u.test(twoWay) || (grid.separator !== ',' && inUse.some(isMixed)));
  return [mark, own.size === 0 && twoWay.includes(mark) && !looksGrouped ? 'custom' : 'none'];
}

/** Fills in what the user has not chosen, each part in the light of those before it. */
export function proposeLayout(file: TableFile, want: Want, chosen: Choices, doubt: Doubt): Proposal {
  // The first visible sheet that suits as well as any, so that a page of notes is passed over.
  const badness = (sheet: number): number => {
    const { grid, isHidden } = file.sheets[sheet]!;
    if (grid.length === 0 || grid.row(0).length > MAX_WIDTH) return 100;
    const { grade } = proposeLayout(file, want, { sheet, rowsLeftOut: [] }, () => undefined);
    return grade + (isHidden ? 10 : 0) + (grid.length < 3 ? 2.5 : 0);
  };
  const { sheet = file.sheets[1] ? least(range(file.sheets.length), badness)! : 0 } = chosen;
  const { encoding = 'utf-8', swapsSides = false, missingCode = null } = chosen;
  const { separator = proposeSeparator(file.text(encoding), doubt) } = chosen;
  const split = file.grid({ sheet, encoding, separator, arrangement: 'table' });
  if (split.length === 0) throw new Refusal(`${file.format === 'workbook' ? 'The sheet' : 'It'} is empty.`);
  const { arrangement = proposeArrangement(split, file.format !== 'typed text', doubt) } = chosen;
  const cut = { sheet, encoding, separator, arrangement, swapsSides, missingCode };
  const grid = file.grid(cut);
  if (withoutBlankEnd(cellsOf(grid.row(grid.length >> 1))).length > MAX_WIDTH) throw tooManyColumns();

  const { shape, ...rows } = { ...proposeRows(grid, chosen, doubt), ...chosen };
  const { rowsLeftOut = proposeRowsLeftOut(grid, shape, { ...rows, rowsLeftOut: [] }, doubt) } = chosen;
  const table = tableOf(grid, { ...rows, rowsLeftOut });
  const { grade, ...roles } = proposeColumns(table, want, chosen, doubt);
  const [decimalMark, ground] = proposeDecimalMark(table, roles.columns);
  const layout: Layout = { ...cut, decimalMark, rowsLeftOut, ...roles, ...rows };
  return { layout, table, grade, markGround: chosen.decimalMark ? 'proof' : ground };
}
