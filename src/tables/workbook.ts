import { sum } from 'd3-array';
import { strFromU8, unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { Refusal } from '../scenario/refusal';
import { gridOfRows, type Grid } from './grid';
import { MAX_FILE_BYTES } from './reading';

export interface Sheet {
  readonly name: string;
  readonly grid: Grid;
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.replace('T00:00:00.000Z', '') ?? '';
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  // A stored 1.234 is never a thousand. A fourth decimal says so to whatever reads the text.
  if (typeof value === 'number') return String(value).replace(/^-?[1-9]\d{0,2}\.\d{3}$/, '$&0');
  return typeof value === 'string' ? value.trim() : '';
}

/** The library fills in the whole rectangle up to a sheet's farthest values, however empty it is. */
const MAX_CELLS = 30e6;
const FILLED_CELL = /<(?:\w+:)?c [^>]*?\br="([A-Z]+)(\d+)"[^>/]*>/g;

function cellsSpanned(sheet: Uint8Array): number {
  let [lastRow, lastColumn] = [0, 0];
  for (const [, letters, row] of strFromU8(sheet).matchAll(FILLED_CELL)) {
    // Column letters count in base 26, from A = 1.
    lastColumn = Math.max(
      lastColumn,
      letters!.split('').reduce((column, letter) => 26 * column + parseInt(letter, 36) - 9, 0),
    );
    lastRow = Math.max(lastRow, Number(row));
  }
  return lastRow * lastColumn;
}

/** The unpacked size comes from the archive's directory, before anything is unpacked. */
function checkSize(bytes: Uint8Array): void {
  let size = 0;
  unzipSync(bytes, {
    filter: ({ originalSize }) => {
      size += originalSize;
      return false;
    },
  });
  if (size > MAX_FILE_BYTES)
    throw new Refusal(
      'It unpacks to more than the limit of 100 MB. Save the sheet as CSV, which is smaller.',
    );
  const sheets = Object.values(unzipSync(bytes, { filter: ({ name }) => name.startsWith('xl/worksheets/') }));
  if (sum(sheets, cellsSpanned) > MAX_CELLS)
    throw new Refusal(
      'Its values are spread over more than 30 million cells. Delete any stray value far from the table, or save it as CSV.',
    );
}

function gridOfSheet(data: readonly (readonly unknown[])[]): Grid {
  const rows: string[][] = [];
  const lines: number[] = [];
  let margin = Infinity;
  for (const [index, values] of data.entries()) {
    const cells = values.map(cellText);
    const start = cells.findIndex((cell) => cell !== '');
    if (start < 0) continue;
    margin = Math.min(margin, start);
    rows.push(cells);
    lines.push(index + 1);
  }
  return gridOfRows((row) => rows[row]!.slice(margin), lines);
}

export async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    checkSize(bytes);
    const sheets = await readWorkbook(new Uint8Array(bytes).buffer);
    return sheets.map(({ sheet, data }) => ({ name: sheet, grid: gridOfSheet(data) }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      'It is a damaged workbook, or another kind of archive. Save the table as .xlsx or CSV.',
    );
  }
}
