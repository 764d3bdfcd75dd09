import { MAX_GRID_ROWS, tooManyRows, type Grid } from './grid';

// A CSV library hands over every cell of the file at once, and no line numbers. Here only the start of each
// row is kept, so that memory stays near the size of the text and any row can be split again on demand.

const [NEWLINE, RETURN, SPACE, QUOTE] = [10, 13, 32, 34];
/** Lines that only dress a table: a code fence, a rule, or Excel's hint at the separator. */
const DRESSING = /(?:```\w*|[|+]?[ :]*[-=]{3}[-=+|: ]*|"?sep=."?)(?=[\r\n]|$)/y;

class Scanner {
  at = 0;
  /** Whether the row that was last read holds anything. */
  isFilled = false;
  /** Line breaks that were passed inside quotes. */
  breaks = 0;
  private readonly first: number;

  constructor(
    private readonly text: string,
    private readonly separator: string,
  ) {
    this.first = separator === '' ? -1 : separator.charCodeAt(0);
  }

  private endsCell(at: number): boolean {
    const code = this.text.charCodeAt(at);
    if (code === this.first) return this.separator.length === 1 || this.text.startsWith(this.separator, at);
    return code === NEWLINE || code === RETURN || at >= this.text.length;
  }

  /** The quote that closes a cell. Where there is none, the opening one was an ordinary character. */
  private closingQuote(opening: number): number {
    let closing = this.text.indexOf('"', opening + 1);
    while (closing >= 0 && this.text.charCodeAt(closing + 1) === QUOTE)
      closing = this.text.indexOf('"', closing + 2);
    if (closing < 0) return -1;
    let after = closing + 1;
    while (!this.endsCell(after) && this.text.charCodeAt(after) === SPACE) after++;
    return this.endsCell(after) ? closing : -1;
  }

  /** Moves past one row, and adds its cells to `cells` if that is given. */
  readRow(cells?: string[]): void {
    const { text, first } = this;
    const { length } = text;
    let { at } = this;
    this.isFilled = false;
    for (;;) {
      while (at < length && text.charCodeAt(at) === SPACE) at++;
      const start = at;
      const closing = at < length && text.charCodeAt(at) === QUOTE ? this.closingQuote(at) : -1;
      if (closing >= 0) at = closing + 1;
      for (; at < length; at++) {
        const code = text.charCodeAt(at);
        if ((code === first || code <= RETURN) && this.endsCell(at)) break;
      }
      if (closing >= 0) {
        const inner = text.slice(start + 1, closing);
        if (cells) cells.push(inner.replaceAll('""', '"').trim());
        else this.breaks += inner.match(/\r\n?|\n/g)?.length ?? 0;
        this.isFilled ||= inner.trim() !== '';
      } else {
        // Spaces at the end of an aligned row are not one more cell.
        if (cells && (at > start || first !== SPACE)) cells.push(text.slice(start, at).trim());
        this.isFilled ||= at > start && text.charCodeAt(start) > SPACE;
      }
      if (at >= length || text.charCodeAt(at) !== first) break;
      if (cells && cells.length > MAX_GRID_ROWS) throw tooManyRows();
      at++;
    }
    this.at = at + (at + 1 < length && text.charCodeAt(at) === RETURN && text[at + 1] === '\n' ? 2 : 1);
  }
}

/** `separator` is one character, one that must be followed by a space, or '' for a single column. */
export function textGrid(text: string, separator: string): Grid {
  const scanner = new Scanner(text, separator);
  const starts: number[] = [];
  const lines: number[] = [];
  const blanks = new Map<number, number>();
  for (let passed = 0; scanner.at < text.length; passed++) {
    const start = scanner.at;
    const line = passed + scanner.breaks + 1;
    scanner.readRow();
    DRESSING.lastIndex = start;
    if (!scanner.isFilled) blanks.set(starts.length, (blanks.get(starts.length) ?? 0) + 1);
    else if (!DRESSING.test(text)) {
      starts.push(start);
      lines.push(line);
      if (starts.length > MAX_GRID_ROWS) throw tooManyRows();
    }
  }
  return {
    length: starts.length,
    separator,
    cells: (row) => {
      const cells: string[] = [];
      scanner.at = starts[row]!;
      scanner.readRow(cells);
      return cells;
    },
    line: (row) => lines[row]!,
    blanksAbove: (row) => blanks.get(row) ?? 0,
  };
}
