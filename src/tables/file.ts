import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { Refusal } from '../scenario/refusal';
import { asList, transposed, type Grid } from './grid';
import type { Layout } from './layout';
import { plainText } from './plainText';
import { MAX_FILE_BYTES, TOO_LARGE, type Outline, type Source } from './reading';
import { textGrid } from './textGrid';
import { sheetsOf, type Sheet } from './workbook';

/** A source that is open. It gives a grid of cells for any layout. */
export interface TableFile {
  readonly format: Outline['format'];
  readonly sheets: readonly Sheet[];
  /** Empty for a workbook. */
  text(encoding: string): string;
  /** What each encoding makes of the first line that is not plain ASCII. */
  previews(encodings: readonly string[]): [encoding: string, preview: string][];
  grid(layout: Pick<Layout, 'sheet' | 'encoding' | 'separator' | 'arrangement'>): Grid;
}

/** Remembers the last result, since a million rows are read again whenever a column is ticked. */
function memoLast<Key extends unknown[], Result>(compute: (...key: Key) => Result): (...key: Key) => Result {
  let last: { key: Key; result: Result } | undefined;
  return (...key) => {
    if (!last?.key.every((part, index) => part === key[index])) last = { key, result: compute(...key) };
    return last.result;
  };
}

function decoded(source: Source, encoding: string): string {
  const text = typeof source === 'string' ? source : legacyHookDecode(source, encoding);
  return /[^\s,;]/.test(text) ? plainText(text) : '';
}

function preview(bytes: Uint8Array, encoding: string): string {
  const first = Math.max(
    0,
    bytes.findIndex((byte) => byte > 127 || byte === 0),
  );
  const start = Math.max(bytes.lastIndexOf(10, first) + 1, first - 20);
  const even = encoding.startsWith('utf-16') ? start - (start % 2) : start;
  return legacyHookDecode(bytes.subarray(even, even + 160), encoding)
    .trim()
    .split(/[\r\n]/)[0]!
    .slice(0, 40);
}

function refuseBinary(bytes: Uint8Array): void {
  const start = legacyHookDecode(bytes.subarray(0, 4000), 'windows-1252');
  const controls = start.match(/[^\P{Cc}\s\0\x7F-\x9F]/gu)?.length ?? 0;
  if (start.startsWith('%PDF') || controls > 3 + start.length / 25)
    throw new Refusal('It is a binary file, not a table. Choose a CSV, a text file or a workbook.');
}

export async function openFile(source: Source): Promise<TableFile> {
  if (source.length > MAX_FILE_BYTES) throw new Refusal(TOO_LARGE);
  let format: TableFile['format'] = 'typed text';
  let sheets: Sheet[] = [];
  if (typeof source !== 'string') {
    const signature = String.fromCharCode(...source.subarray(0, 4));
    const isZip = signature === 'PK\x03\x04';
    format = isZip || signature === '\xD0\xCF\x11\xE0' ? 'workbook' : 'text file';
    if (format === 'workbook') sheets = await sheetsOf(source, isZip);
    else if (signature.startsWith('\x1F\x8B'))
      throw new Refusal('It is a compressed file. Unpack it, and choose the table inside.');
    else refuseBinary(source);
  }
  const text = memoLast((encoding: string) => (format === 'workbook' ? '' : decoded(source, encoding)));
  const split = memoLast(textGrid);
  const arranged = memoLast((grid: Grid, arrangement: Layout['arrangement']) =>
    arrangement === 'list' ? asList(grid) : transposed(grid),
  );
  return {
    format,
    sheets,
    text,
    previews: (encodings) =>
      encodings.map((encoding) => [encoding, typeof source === 'string' ? '' : preview(source, encoding)]),
    grid: ({ sheet, encoding, separator, arrangement }) => {
      const grid = sheets[sheet]?.grid ?? split(text(encoding), separator);
      return arrangement === 'table' || grid.length === 0 ? grid : arranged(grid, arrangement);
    },
  };
}
