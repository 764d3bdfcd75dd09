import { sum } from 'd3-array';
import { strFromU8, unzipSync } from 'fflate';
import { EncryptedFileError, read, type CellValue, type Sheet as ParsedSheet } from 'hucre';
import { quote, Refusal } from '../scenario/refusal';
import { UNSAVED_FORMULA } from './cells';
import { gridOfRows, type Grid } from './grid';
import { MAX_FILE_BYTES } from './reading';

export interface Sheet {
  readonly name: string;
  readonly isHidden: boolean;
  readonly grid: Grid;
}

/** A time of day is stored as a date on day 0, at the end of 1899. */
function dateText(date: Date): string {
  const [day = '', time = ''] = date.toJSON()?.split(/T|\.\d+Z/) ?? [];
  if (day < '1900') return time;
  return time === '00:00:00' ? day : `${day} ${time}`;
}

function plainCell(value: CellValue): string | number {
  if (value instanceof Date) return dateText(value);
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  return typeof value === 'number' ? value : (value ?? '').trim();
}

function gridOfSheet({ rows, cells = new Map(), merges = [] }: ParsedSheet): Grid {
  for (const [address, { formula, value }] of cells) {
    const [row, column] = address.split(',').map(Number);
    if (formula !== undefined && value === null) rows[row!]![column!] = UNSAVED_FORMULA;
  }
  // A label that is merged down several rows belongs to each of them.
  for (const { startRow, endRow, startCol, endCol } of merges) {
    const label = rows[startRow]?.[startCol];
    if (label === null || label === undefined || endCol > startCol) continue;
    for (const row of rows.slice(startRow, endRow + 1)) row[startCol] = label;
  }
  const lines: number[] = [];
  let margin = Infinity;
  for (const [index, values = []] of rows.entries()) {
    const start = values.findIndex((value) => plainCell(value) !== '');
    if (start < 0) continue;
    margin = Math.min(margin, start);
    lines.push(index + 1);
  }
  return gridOfRows((row) => rows[lines[row]! - 1]!.slice(margin).map(plainCell), lines);
}

/** The sizes come from the archive's directory, before anything is unpacked. */
function checkArchive(bytes: Uint8Array): void {
  const files: { name: string; originalSize: number }[] = [];
  unzipSync(bytes, { filter: (file) => !files.push(file) });
  if (!files.some(({ name }) => /^(?:xl\/|content\.xml$)/i.test(name)))
    throw new Refusal(
      `It is a zip archive${files[0] ? ` that holds ${quote(files[0].name)}` : ''}, not a workbook. Unzip it, and choose the table inside.`,
    );
  if (sum(files, ({ originalSize }) => originalSize) > MAX_FILE_BYTES)
    throw new Refusal(
      'It unpacks to more than the limit of 100 MB. Save the sheet as CSV, which is smaller.',
    );
}

/** The places of the tabs that hold a chart, a dialog or a macro. The library fails on them unless told to skip them. */
function tabsWithoutCells(bytes: Uint8Array): number[] {
  const parts = ['xl/workbook.xml', 'xl/_rels/workbook.xml.rels'];
  const files = unzipSync(bytes, { filter: ({ name }) => parts.includes(name) });
  const [tabs, links] = parts.map(
    (part) =>
      strFromU8(files[part] ?? new Uint8Array()).match(/<(?:\w+:)?(?:sheet|Relationship)\s[^>]*/g) ?? [],
  );
  const idOf = (tag: string): string | undefined => /[\s:]id=["']([^"']*)/i.exec(tag)?.[1];
  const others = links!.filter((link) => !/\/worksheet["']/.test(link)).map(idOf);
  return tabs!.flatMap((tab, index) => (others.includes(idOf(tab)) ? [index] : []));
}

export async function sheetsOf(bytes: Uint8Array, isZip: boolean): Promise<Sheet[]> {
  try {
    if (isZip) checkArchive(bytes);
    const skipped = isZip ? tabsWithoutCells(bytes) : [];
    const { sheets } = await read(bytes, { sheets: ({ index }) => !skipped.includes(index) });
    return sheets.map((sheet) => ({
      name: sheet.name,
      isHidden: Boolean(sheet.hidden ?? sheet.veryHidden),
      grid: gridOfSheet(sheet),
    }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (error instanceof EncryptedFileError)
      throw new Refusal(
        'It has a password, or is no workbook. Save the table as .xlsx or CSV, with no password.',
      );
    throw new Refusal(
      /over the \d+ limit/.test(String(error))
        ? 'A sheet’s values are spread over more than 20 million cells. Delete any stray value far from the table, or save it as CSV.'
        : 'It is a damaged workbook, or one in a format that is not read. Save the table as .xlsx or CSV.',
    );
  }
}
