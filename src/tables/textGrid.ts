import { readNumberIn, type MarkFinder } from './cells';
import { MAX_GRID_ROWS, tooManyRows, type Grid, type Row } from './grid';

// A CSV library makes a string of every cell in the file, and gives no line numbers. Here only the start of each
// row is kept, and numbers are read in place, so that a million rows take little more memory than their text.

const [NEWLINE, RETURN, SPACE, QUOTE, ZERO] = [10, 13, 32, 34, 48];
/** Lines that only dress a table: a code fence, a rule, or Excel's hint at the separator. */
const DRESSING = /(?:```\w*|[|+]?[ :]*[-=]{3}[-=+|: ]*|"?sep=."?)(?=[\r\n]|$)/y;

/** The row that was last read: where in the text each of its cells starts and ends, inside any quotes. */
class Scanner implements Row {
  length = 0;
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private readonly first: number;
  private hasQuotes = false;

  constructor(
    private readonly text: string,
    private readonly separator: string,
  ) {
    this.first = separator === '' ? -1 : separator.charCodeAt(0);
  }

  cell(column: number): string {
    const cell = column < this.length ? this.text.slice(this.starts[column], this.ends[column]).trim() : '';
    return this.hasQuotes ? cell.replaceAll('""', '"') : cell;
  }

  initial(column: number): number {
    return column < this.length ? this.text.charCodeAt(this.starts[column]!) : 0;
  }

  number(column: number, markFor: MarkFinder): number {
    return column < this.length
      ? readNumberIn(this.text, this.starts[column]!, this.ends[column]!, markFor)
      : NaN;
  }

  isBlank(): boolean {
    for (let column = 0; column < this.length; column++) if (this.cell(column) !== '') return false;
    return true;
  }

  private endsCell(at: number): boolean {
    if (at >= this.text.length) return true;
    const code = this.text.charCodeAt(at);
    if (code === this.first) return this.separator.length === 1 || this.text.startsWith(this.separator, at);
    return code === NEWLINE || code === RETURN;
  }

  /** The quote that closes a cell. Where there is none, the opening one was an ordinary character. */
  private closingQuote(opening: number): number {
    let closing = this.text.indexOf('"', opening + 1);
    while (closing >= 0 && this.text[closing + 1] === '"') closing = this.text.indexOf('"', closing + 2);
    if (closing < 0) return -1;
    let after = closing + 1;
    while (!this.endsCell(after) && this.text.charCodeAt(after) === SPACE) after++;
    return this.endsCell(after) ? closing : -1;
  }

  /** Reads the row that starts at `at`, and returns where it ends. */
  readRow(at: number): number {
    const { text, first, starts, ends } = this;
    const { length } = text;
    let count = 0;
    this.hasQuotes = false;
    for (; ; at++) {
      while (at < length && text.charCodeAt(at) === SPACE) at++;
      const start = at;
      const closing = at < length && text.charCodeAt(at) === QUOTE ? this.closingQuote(at) : -1;
      if (closing >= 0) [at, this.hasQuotes] = [closing + 1, true];
      let code = 0;
      for (; at < length; at++) {
        code = text.charCodeAt(at);
        if ((code === first || code <= RETURN) && this.endsCell(at)) break;
      }
      // Spaces at the end of an aligned row are not one more cell.
      if (at > start || first !== SPACE) {
        starts[count] = closing >= 0 ? start + 1 : start;
        ends[count++] = closing >= 0 ? closing : at;
      }
      if (at >= length || code !== first) break;
      if (count > MAX_GRID_ROWS) throw tooManyRows();
    }
    this.length = count;
    return at;
  }
}

/** Finds the next place of a character. Asked about places that only go forward, it reads the text once. */
function finder(text: string, character: string): (from: number) => number {
  let found = -1;
  return (from) => {
    if (found < from) found = text.indexOf(character, from);
    if (found < 0) found = text.length;
    return found;
  };
}

function startsWithDigit(text: string, at: number): boolean {
  const code = text.charCodeAt(text[at] === '-' ? at + 1 : at);
  return code >= ZERO && code <= ZERO + 9;
}

/** `separator` is one character, one that must be followed by a space, or '' for a single column. */
export function textGrid(text: string, separator: string): Grid {
  const scanner = new Scanner(text, separator);
  const [nextNewline, nextReturn, nextQuote] = [finder(text, '\n'), finder(text, '\r'), finder(text, '"')];
  const capacity = Math.min(MAX_GRID_ROWS, text.length);
  const [starts, lines, blanks] = [
    new Int32Array(capacity),
    new Int32Array(capacity),
    new Int32Array(capacity + 1),
  ];
  let length = 0;
  for (let start = 0, line = 1; start < text.length; line++) {
    const firstLine = line;
    let end = Math.min(nextNewline(start), nextReturn(start));
    let isKept = true;
    // Most rows start with a number and hold no quote, so they end at the line break and need no closer look.
    if (nextQuote(start) < end || !startsWithDigit(text, start)) {
      const lineEnd = end;
      end = scanner.readRow(start);
      if (end > lineEnd) line += text.slice(lineEnd, end).match(/\r\n?|\n/g)!.length;
      DRESSING.lastIndex = start;
      const isBlank = scanner.isBlank();
      if (isBlank) blanks[length]!++;
      isKept = !isBlank && !DRESSING.test(text);
    }
    if (isKept) {
      if (length === MAX_GRID_ROWS) throw tooManyRows();
      starts[length] = start;
      lines[length++] = firstLine;
    }
    start = end + (text.charCodeAt(end) === RETURN && text[end + 1] === '\n' ? 2 : 1);
  }
  return {
    length,
    separator,
    row: (row) => {
      scanner.readRow(starts[row]!);
      return scanner;
    },
    line: (row) => lines[row]!,
    blanksAbove: (row) => blanks[row]!,
  };
}
