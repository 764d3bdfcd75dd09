import { bisectRight } from 'd3-array';
import { readNumberIn, type Notation } from './cells';
import {
  APOSTROPHE,
  LOWER_CASE_BIT,
  MINUS,
  NEWLINE,
  QUOTE,
  RETURN,
  SMALL_A,
  SPACE,
  TAB,
  ZERO,
} from './characters';
import { MAX_GRID_ROWS, MAX_ROWS_FOUND, tooManyRows, type Grid, type Row } from './grid';
import { readPlainRows } from './plainRows';

// A CSV library makes a string of every cell in the file, and gives no line numbers. Here only the
// start of each row is kept, and numbers are read in place, so that a million rows take little
// more memory than their text.

/**
 * Lines that only dress a table: a code fence, a rule, Excel's hint at the separator, or an ARFF declaration.
 */
const DRESSING =
  /^(?:```\w*|[|+]?[ :]*[-=]{3}[-=+|: ]*|"?sep=."?|@(?:relation|attribute|inputs|outputs?)\s.*|@data *)(?=[\r\n]|$)/i;

/** The row that was last read: where in the text each of its cells starts and ends, inside any quotes. */
class Scanner implements Row {
  length = 0;
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  /** The separator's first character, or -1. */
  readonly first: number;
  private hasDoubledQuotes = false;

  constructor(
    private readonly text: string,
    private readonly separator: string,
  ) {
    this.first = separator === '' ? -1 : separator.charCodeAt(0);
  }

  cell(column: number): string {
    const cell = column < this.length ? this.text.slice(this.starts[column], this.ends[column]).trim() : '';
    return this.hasDoubledQuotes ? cell.replaceAll('""', '"') : cell;
  }

  number(column: number, notation: Notation): number {
    return column < this.length
      ? readNumberIn(this.text, this.starts[column]!, this.ends[column]!, notation)
      : NaN;
  }

  isBlank(): boolean {
    for (let column = 0; column < this.length; column++) if (this.cell(column) !== '') return false;
    return true;
  }

  /** In aligned text a tab is one more kind of space. */
  private isSpace(at: number): boolean {
    const code = this.text.charCodeAt(at);
    return code === SPACE || (code === TAB && this.first === SPACE);
  }

  private endsCell(at: number): boolean {
    if (at >= this.text.length) return true;
    const code = this.text.charCodeAt(at);
    if (code === this.first) return this.separator.length === 1 || this.isSpace(at + 1);
    return code === NEWLINE || code === RETURN || (code === TAB && this.first === SPACE);
  }

  /** The quote that closes a cell. Where there is none, the opening one was an ordinary character. */
  private closingQuote(opening: number): number {
    const { text } = this;
    const mark = text[opening]!;
    let closing = text.indexOf(mark, opening + 1);
    for (; closing >= 0 && text[closing + 1] === mark; closing = text.indexOf(mark, closing + 2))
      this.hasDoubledQuotes = true;
    // An apostrophe also starts '90s, so it quotes nothing past the end of its line.
    if (closing < 0 || (mark === "'" && /[\r\n]/.test(text.slice(opening, closing)))) return -1;
    let after = closing + 1;
    while (!this.endsCell(after) && this.text.charCodeAt(after) === SPACE) after++;
    return this.endsCell(after) ? closing : -1;
  }

  /** Reads the row that starts at `at`, and returns where it ends. */
  readRow(at: number): number {
    const { text, first, starts, ends } = this;
    const { length } = text;
    let count = 0;
    this.hasDoubledQuotes = false;
    for (; ; at++) {
      while (at < length && this.isSpace(at)) at++;
      const start = at;
      let code = at < length ? text.charCodeAt(at) : 0;
      const closing = code === QUOTE || code === APOSTROPHE ? this.closingQuote(at) : -1;
      if (closing >= 0) at = closing + 1;
      for (; at < length; at++) {
        code = text.charCodeAt(at);
        if ((code === first || code <= RETURN) && this.endsCell(at)) break;
      }
      // Spaces at the end of an aligned row are not one more cell.
      if (at > start || first !== SPACE) {
        starts[count] = closing >= 0 ? start + 1 : start;
        ends[count++] = closing >= 0 ? closing : at;
      }
      if (at >= length || code === NEWLINE || code === RETURN) break;
      if (count > MAX_GRID_ROWS) throw tooManyRows();
    }
    this.length = count;
    return at;
  }
}

function placeOf(text: string, character: string, from: number): number {
  const place = text.indexOf(character, from);
  return place < 0 ? text.length : place;
}

/** A row that starts with a digit or a letter is neither blank nor dressing, unless it is `sep=`. */
function startsPlainly(text: string, at: number): boolean {
  const code = text.charCodeAt(text.charCodeAt(at) === MINUS ? at + 1 : at);
  if (code >= ZERO && code <= ZERO + 9) return true;
  const letter = (code | LOWER_CASE_BIT) - SMALL_A;
  return letter >= 0 && letter < 26 && text[at + 3] !== '=';
}

/** Where each row starts, its line, and the blank lines above it. */
function findRows(text: string, scanner: Scanner) {
  const capacity = Math.min(MAX_GRID_ROWS, text.length);
  const starts = new Int32Array(capacity);
  const lines = new Int32Array(capacity);
  const blanks = new Int32Array(capacity + 1);
  const rowsAfterBlanks: number[] = [];
  let length = 0;
  // The next place of each, which is sought again only once it has been passed.
  let newline = -1;
  let carriageReturn = -1;
  let quote = -1;
  for (let start = 0, line = 1; start < text.length; line++) {
    if (newline < start) newline = placeOf(text, '\n', start);
    if (carriageReturn < start) carriageReturn = placeOf(text, '\r', start);
    if (quote < start) quote = placeOf(text, '"', start);
    const firstLine = line;
    let end = Math.min(newline, carriageReturn);
    let isKept = true;
    // Most rows hold no quote, so they end at the line break and need no closer look.
    if (quote < end || !startsPlainly(text, start)) {
      const lineEnd = end;
      end = scanner.readRow(start);
      if (end > lineEnd) line += text.slice(lineEnd, end).match(/\r\n?|\n/g)!.length;

      const isBlank = scanner.isBlank();
      if (isBlank && blanks[length]!++ === 0) rowsAfterBlanks.push(length);
      isKept = !isBlank && !DRESSING.test(text.slice(start, end));
    }
    if (isKept) {
      if (length === MAX_GRID_ROWS) throw tooManyRows();
      starts[length] = start;
      lines[length++] = firstLine;
    }
    start = end + (end !== newline && text.startsWith('\r\n', end) ? 2 : 1);
  }
  if (rowsAfterBlanks.at(-1) === length) rowsAfterBlanks.pop();
  return { length, starts, lines, blanks, rowsAfterBlanks };
}

/** `separator` is one character, one that must be followed by a space, or '' for a single column. */
export function textGrid(text: string, separator: string): Grid {
  const scanner = new Scanner(text, separator);
  const { length, starts, lines, blanks, rowsAfterBlanks } = findRows(text, scanner);
  let lastRead = -1;
  return {
    length,
    separator,
    row: (row) => {
      if (row !== lastRead) scanner.readRow(starts[row]!);
      lastRead = row;
      return scanner;
    },
    // The last row may have no line break to end it.
    readRun: separator.includes(' ')
      ? undefined
      : (run) => readPlainRows(text, starts, scanner.first, { ...run, end: Math.min(run.end, length - 1) }),
    rowsAfterBlanks,
    line: (row) => lines[row]!,
    blanksAbove: (row) => blanks[row]!,
    search: (pattern) => {
      const rows = new Set<number>();
      for (const { index } of text.matchAll(pattern))
        if (rows.add(Math.max(0, bisectRight(starts, index, 0, length) - 1)).size === MAX_ROWS_FOUND) break;
      return [...rows];
    },
  };
}
