import { csvFormatRows } from 'd3-dsv';

/** Tells Excel that the file is UTF-8. */
export const CSV_START = '\uFEFF';

/** A spreadsheet runs a cell that starts like a formula. An apostrophe before it keeps it text. */
function inert(cell: string): string {
  return /^\s*[=+\-@＝＋－＠]/.test(cell) && !/^[+-][\d.,]+(?:e[+-]?\d+)?%?$/i.test(cell) ? `'${cell}` : cell;
}

export function csvLines(rows: readonly (readonly string[])[]): string {
  return `${csvFormatRows(rows.map((cells) => cells.map(inert)))}\n`;
}
