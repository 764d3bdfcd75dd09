import { areNumbers, bothReadings } from '../cells';
import type { DecimalMark } from '../layout';

export type Mark = { mark: DecimalMark; ground: 'proof' | 'custom' | 'none' };

/** The decimal marks that cells prove by fitting one reading only, as 1,5 and 1,234.5 do. */
function provenMarks(cells: string[]): DecimalMark[] {
  const proves = (cell: string, at: number): boolean =>
    (at ? /,|\..*\./ : /\.|,.*,/).test(cell) &&
    bothReadings(cell).every((value, mark) => Number.isNaN(value) === (mark !== at));
  return (['.', ','] as const).filter((_, at) => cells.some((cell) => proves(cell, at)));
}

/** The cells in use tell first, then the other numbers. After that, commas go with decimal points and semicolons with decimal commas. */
export function proposeDecimalMark(cells: string[], columns: readonly string[][], separator?: string): Mark {
  const own = provenMarks(cells);
  const proven = own.length > 0 ? own : provenMarks(columns.slice(0, 60).filter(areNumbers).flat());
  if (proven.length === 1) return { mark: proven[0]!, ground: 'proof' };
  const twoWay = cells.find((cell) => /\d[.,]\d{3}\b/.test(cell)) ?? ',';
  // 45.000 € is hardly 45, nor is 1.200 beside 980.
  const looksGrouped =
    /\p{Sc}/u.test(twoWay) || (separator !== ',' && cells.some((cell) => /^-?\d{3}$/.test(cell)));
  const isCustom =
    own.length === 0 && (separator === ';' ? twoWay.includes(',') : !twoWay.includes(',') && !looksGrouped);
  return { mark: separator === ';' ? ',' : '.', ground: isCustom ? 'custom' : 'none' };
}
