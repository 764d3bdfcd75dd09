import { bothReadings } from '../cells';
import type { DecimalMark } from '../layout';

export type Ground = 'proof' | 'custom' | 'none';

/** The decimal marks that cells prove by fitting one reading only, as 1,5 and 1,234.5 do. */
function provenMarks(cells: readonly string[]): DecimalMark[] {
  const fitting = cells
    .filter((cell) => /[.,]/.test(cell))
    .slice(0, 3000)
    .map(bothReadings);
  return (['.', ','] as const).filter((_, at) =>
    fitting.some((values) => !Number.isNaN(values[at]) && Number.isNaN(values[1 - at])),
  );
}

/** The cells in use tell first, then the other numbers. After that, commas go with decimal points and semicolons with decimal commas. */
export function proposeDecimalMark(
  cells: readonly string[],
  others: () => readonly string[],
  separator: string | undefined,
): { mark: DecimalMark; ground: Ground } {
  const own = provenMarks(cells);
  const proven = own.length > 0 ? own : provenMarks(others());
  if (proven.length === 1) return { mark: proven[0]!, ground: 'proof' };
  const twoWay = cells.find((cell) => /\d[.,]\d{3}\b/.test(cell)) ?? ',';
  // 45.000 € is hardly 45, nor is 1.200 beside 980.
  const looksGrouped =
    /\p{Sc}/u.test(twoWay) || (separator !== ',' && cells.some((cell) => /^-?\d{3}$/.test(cell)));
  const isCustomary = twoWay.includes(',') ? separator === ';' : separator !== ';' && !looksGrouped;
  return { mark: separator === ';' ? ',' : '.', ground: isCustomary && own.length === 0 ? 'custom' : 'none' };
}
