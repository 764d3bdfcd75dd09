import { quote } from '../scenario/refusal';
import { areNumbers, bothReadings } from './cells';
import { Ambiguity, type Mark } from './reading';
import type { Table } from './table';

/** The decimal marks that cells prove by fitting one reading only, as 1,5 and 1,234.5 do. */
function provenMarks(cells: readonly string[]): Mark[] {
  const fitting = cells.map((cell) => bothReadings(cell).map((value) => !Number.isNaN(value)));
  const proves = (index: number): boolean => fitting.some((fits) => fits[index] && !fits[1 - index]);
  return (['.', ','] as const).filter((_, index) => proves(index));
}

/** With no proof, the separator tells: commas go with decimal points, and semicolons with decimal commas. */
function customaryMark({ grid, sample }: Table, column: number, cell: string): Mark | undefined {
  if (cell.includes(',')) return grid.separator === ';' ? ',' : undefined;
  const hasHundreds = sample[column]!.some((other) => /^-?\d{3}$/.test(other));
  return grid.separator === ',' || (grid.separator !== ';' && !hasHundreds) ? '.' : undefined;
}

/** The decimal mark of a column in which `cell`, such as 1,234, can be read both ways. It asks if nothing tells. */
export function decimalMarkOf(table: Table, column: number, cell: string): { mark: Mark; isProven: boolean } {
  const own = provenMarks(table.sample[column]!);
  const proven = own.length > 0 ? own : provenMarks(table.sample.filter(areNumbers).flat());
  if (proven.length === 1) return { mark: proven[0]!, isProven: true };
  const mark = own.length === 0 ? customaryMark(table, column, cell) : undefined;
  if (mark) return { mark, isProven: table.grid.separator === ',' };
  const [point, comma] = bothReadings(cell);
  throw new Ambiguity({
    text: `Does ${quote(cell)} in ${quote(table.names[column]!)} mean ${point} or ${comma}?`,
    answers: [
      { label: `${point}: the decimal mark is a point`, choices: { decimalMark: '.' } },
      { label: `${comma}: the decimal mark is a comma`, choices: { decimalMark: ',' } },
    ],
  });
}
