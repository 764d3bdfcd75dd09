import { MAX_MAGNITUDE } from '../scenario/quantities';
import { POWERS_OF_TEN, readNumberIn } from './cells';
import { APOSTROPHE, MINUS, NEWLINE, QUOTE, RETURN, ZERO } from './characters';
import type { NumberRun } from './grid';

/**
 * Reads numbers straight from the text into their columns, looking at each character once. It stops at the
 * first row that needs a closer look (for a quote, a gap, a word, or another number of cells), and returns
 * that row. `starts` has the place of each row, and each row up to `end` ends in a line break.
 */
export function readPlainRows(text: string, starts: Int32Array, separator: number, run: NumberRun): number {
  const { first, end, targets, offset, notation } = run;
  const mark = notation.decimalMark.charCodeAt(0) === separator ? -1 : notation.decimalMark.charCodeAt(0);
  const lastColumn = targets.length - 1;
  for (let row = first; row < end; row++) {
    let at = starts[row]!;
    for (let column = 0; column <= lastColumn; column++, at++) {
      const start = at;
      let code = text.charCodeAt(at);
      const sign = code === MINUS ? -1 : 1;
      if (sign < 0) code = text.charCodeAt(++at);
      const firstDigit = at;
      let digits = 0;
      let markAt = -1;
      for (; ; code = text.charCodeAt(++at)) {
        if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + (code - ZERO);
        else if (code === mark && markAt < 0) markAt = at;
        else break;
      }
      const decimals = markAt < 0 ? 0 : at - markAt - 1;
      let isPlain = at > firstDigit && at - firstDigit <= 15 && (markAt < 0 || decimals > 0);
      // The first cell such as 1.234, which can be read both ways, has to be noted.
      if (decimals === 3 && notation.twoWayCell === undefined) isPlain = false;
      for (; code !== separator && code !== NEWLINE && code !== RETURN; code = text.charCodeAt(++at)) {
        if (code === QUOTE || code === APOSTROPHE) return row;
        isPlain = false;
      }
      if ((code === separator) !== column < lastColumn) return row;

      const target = targets[column];
      if (!target) continue;
      const value = isPlain
        ? (sign * digits) / POWERS_OF_TEN[decimals]!
        : readNumberIn(text, start, at, notation);
      if (!(Math.abs(value) <= MAX_MAGNITUDE)) return row;
      target[offset + row - first] = value;
    }
  }
  return end;
}
