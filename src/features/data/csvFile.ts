import { range } from 'd3-array';
import { rowCount, type Data } from '../../scenario/data';
import { writeLinkNumber } from '../../scenario/numberText';
import { CSV_START, csvLines } from '../../tables/csv';
import { pause } from '../../ui/pause';

const CELLS_AT_ONCE = 20_000;

/** A table of any size, handed over a few rows at a time. */
export interface CsvSource {
  readonly names: readonly string[];
  readonly rowCount: number;
  lines(start: number, end: number): Promise<string>;
}

/** Every digit of every value. */
export function cellsBetween({ columns }: Data, start: number, end: number): string[][] {
  return range(start, end).map((row) => columns.map((column) => writeLinkNumber(column[row]!)));
}

/**
 * The numbers that a panel holds.
 * The header is one line that is not blank, since the programs skip just that.
 */
export function numbersAsCsv(data: Data): CsvSource {
  return {
    names: data.columns.map((_, at) => data.names[at]?.replace(/\s+/g, ' ').trim() || `x${at + 1}`),
    rowCount: rowCount(data),
    lines: (start, end) => pause().then(() => csvLines(cellsBetween(data, start, end))),
  };
}

export async function csvFile(source: CsvSource): Promise<Blob> {
  const step = Math.ceil(CELLS_AT_ONCE / source.names.length);
  const parts = [new Blob([CSV_START, csvLines([source.names])])];
  for (let start = 0; start < source.rowCount; start += step)
    parts.push(new Blob([await source.lines(start, Math.min(source.rowCount, start + step))]));
  return new Blob(parts, { type: 'text/csv' });
}
