import { csvFormatRows } from 'd3-dsv';

/** Tells Excel that the file is UTF-8. */
export const CSV_START = '\uFEFF';

const SIGNED_NUMBER = /^[+-][\d.,]+(?:e[+-]?\d+)?%?$/i;
/**
 * Where lists are separated by semicolons, Excel starts a new cell after one, even in a comma-separated file.
 */
const FORMULA_START = /(^|;)(?=[\s"]{0,200}[=+\-@＝＋－＠])/g;

/** A spreadsheet runs a cell that starts like a formula. An apostrophe before it keeps it text. */
function inert(cell: string): string {
  return SIGNED_NUMBER.test(cell) ? cell : cell.replace(FORMULA_START, "$1'");
}

export function csvLines(rows: readonly (readonly string[])[]): string {
  return `${csvFormatRows(rows.map((cells) => cells.map(inert)))}\n`;
}
