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
  // The cells are made plain in place, since a copy of a million rows takes as much memory again.
  for (const [index, values = []] of rows.entries()) {
    for (let column = 0; column < values.length; column++) values[column] = plainCell(values[column]!);
    const start = values.findIndex((value) => value !== '');
    if (start < 0) continue;
    margin = Math.min(margin, start);
    lines.push(index + 1);
  }
  if (margin > 0) for (const line of lines) rows[line - 1]!.splice(0, margin);
  return gridOfRows((row) => rows[lines[row]! - 1] as (string | number)[], lines);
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

/**
 * The places of the tabs that hold a chart, a dialog or a macro.
 * The library fails on them unless told to skip them.
 */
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

/**
 * The library flags hidden sheets only in .xlsx. In .ods a hidden sheet has a style that is not displayed.
 */
function hiddenInOds(bytes: Uint8Array): number[] {
  const content = unzipSync(bytes, { filter: ({ name }) => name === 'content.xml' })['content.xml'];
  const xml = strFromU8(content ?? new Uint8Array());
  const styles = xml.matchAll(/style:name=("[^"]*")[^<]*<style:table-properties[^>]*table:display="false"/g);
  const hidden = Array.from(styles, ([, style]) => `table:style-name=${style}`);
  const tabs = xml.match(/<table:table\s[^>]*/g) ?? [];
  return tabs.flatMap((tab, index) => (hidden.some((style) => tab.includes(style)) ? [index] : []));
}

/**
 * In .xls each tab has a BoundSheet8 record:
 * 0x85, a size, a place, 1 or 2 if hidden, a kind, and the name in 8 or 16 bits.
 */
function hiddenInXls(bytes: Uint8Array): string[] {
  const names: string[] = [];
  for (let at = bytes.indexOf(0x85); at >= 0; at = bytes.indexOf(0x85, at + 1)) {
    const size = bytes[at + 10]! * (bytes[at + 11]! + 1);
    if (bytes[at + 1] !== 0 || bytes[at + 2] !== size + 8 || !bytes[at + 8]) continue;
    const name = bytes.subarray(at + 12, at + 12 + size);
    names.push(bytes[at + 11] ? new TextDecoder('utf-16le').decode(name) : strFromU8(name, true));
  }
  return names;
}

export async function sheetsOf(bytes: Uint8Array, isZip: boolean): Promise<Sheet[]> {
  try {
    if (isZip) checkArchive(bytes);
    const skipped = isZip ? tabsWithoutCells(bytes) : [];
    const { sheets } = await read(bytes, { sheets: ({ index }) => !skipped.includes(index) });
    const hidden: (number | string)[] = isZip ? hiddenInOds(bytes) : hiddenInXls(bytes);
    return sheets.map((sheet, index) => ({
      name: sheet.name,
      isHidden: Boolean(sheet.hidden ?? sheet.veryHidden) || hidden.includes(isZip ? index : sheet.name),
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
