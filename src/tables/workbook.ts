import { unzipSync } from 'fflate';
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

/** From the archive's directory alone, before anything is unpacked. */
function checkUnpackedSize(bytes: Uint8Array): void {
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
  return gridOfRows(margin > 0 ? rows.map((cells) => cells.slice(margin)) : rows, lines);
}

export async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    checkUnpackedSize(bytes);
    const sheets = await readWorkbook(bytes.slice().buffer);
    return sheets.map(({ sheet, data }) => ({ name: sheet, grid: gridOfSheet(data) }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      'It is a damaged workbook, or another kind of archive. Save the table as .xlsx or CSV.',
    );
  }
}
