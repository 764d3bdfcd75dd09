import { greatest, max, range } from 'd3-array';
import { quote } from '../scenario/refusal';
import { areNumbers, folded, isMissing, isNumber, isWord } from './cells';
import { firstRows, usualWidth, withoutBlankEnd, type Grid } from './grid';
import { Ambiguity } from './reading';
import { sideOf } from './sides';

// Finds where a table starts: below any title, export details, header and units.

const SAMPLE_ROWS = 1000;
const MAX_PREAMBLE = 60;
const UNIT =
  /^(?:[([].*[)\]]|[kcmµμn]?(?:m|g|s|l|L|V|A|W|N|J|Pa|Hz)(?:\/\w+)?[²³]?|°?[CFK]|%|\p{Sc}|min|h|in|ft|lbs?|years?|units?|USD|EUR|-|)$/u;
const DETAIL = /^# |:$|^(?:rows|records|count|version|year|date|exported|generated|created|source)\b/i;

export interface Top {
  /** The cells in a row of data. */
  readonly width: number;
  readonly headerRow: number | undefined;
  readonly firstRow: number;
  /** With no numbers to go by, the header is only the likeliest reading. */
  readonly isGuess: boolean;
}

type Found = Pick<Top, 'headerRow' | 'firstRow'>;

const filledCount = (cells: readonly string[]): number => new Set(cells.filter((cell) => cell !== '')).size;
const columnIn = (rows: readonly string[][], column: number): string[] =>
  rows.map((cells) => cells[column] ?? '');
const isYear = (cell: string): boolean => /^(19|20)\d\d$/.test(cell);

/** Years over other numbers, or the 0, 1, 2 that pandas gives to columns with no names. */
function isNumberedHeader(
  cells: readonly string[],
  below: readonly string[][],
  numeric: readonly number[],
): boolean {
  const named = numeric.filter((column) => isNumber(cells[column] ?? ''));
  if (below.length < 2 || named.length === 0 || cells.length < 2) return false;
  const looksUnlike = (column: number): boolean =>
    columnIn(below, column).every((cell) => !(Math.abs(Number(cell) - 2000) < 500));
  if (named.every((column) => isYear(cells[column]!) && looksUnlike(column))) return true;
  const labels = cells[0] === '' ? cells.slice(1) : cells;
  const hasDecimals = (column: number): boolean =>
    columnIn(below, column).every((cell) => /\./.test(cell) || isMissing(cell));
  return (
    labels.every((cell, index) => cell === String(index)) && (cells[0] === '' || named.every(hasDecimals))
  );
}

/** The header is the fullest row of words above the numbers. A blank line and a new header may follow a few details. */
function aboveNumbers(
  grid: Grid,
  rows: readonly string[][],
  width: number,
  numeric: readonly number[],
): Found {
  let wordRows: number[] = [];
  let found: Found | undefined;
  let dataRows = 0;
  for (const [row, cells] of rows.slice(0, MAX_PREAMBLE).entries()) {
    const values = numeric.map((column) => cells[column] ?? '');
    const [words, numbers] = [values.filter(isWord).length, values.filter(isNumber).length];
    const isHeader =
      (words > 0 && words >= numbers) ||
      (!found &&
        wordRows.every((above) => filledCount(rows[above]!) < width - 1 || filledCount(rows[above]!) === 1) &&
        isNumberedHeader(cells, rows.slice(row + 1), numeric));
    if (
      grid.blanksAbove(row) > 0 &&
      isHeader &&
      filledCount(cells) >= Math.min(width, max(wordRows, (above) => filledCount(rows[above]!)) ?? width - 1)
    ) {
      if (!found || filledCount(cells) >= width) [wordRows, found, dataRows] = [[], undefined, 0];
    }
    const isDetail =
      cells[0]!.startsWith('# ') ||
      (DETAIL.test(cells[0]!) && !wordRows.some((above) => filledCount(rows[above]!) > 2));
    const isSparse =
      wordRows.every((above) => filledCount(rows[above]!) <= 2) &&
      filledCount(cells) <= 2 &&
      withoutBlankEnd(cells).length < width - 1;
    if (isHeader && !found) wordRows.push(row);
    else if (
      found ||
      (!isDetail && !isSparse && (numbers > 0 || (wordRows.length > 0 && filledCount(cells) >= width)))
    ) {
      // Of equally full rows the lowest is the header, as titles stand above it. Units stand below.
      const fullness = (above: number): number =>
        rows[above]!.every((cell) => UNIT.test(cell)) ? 0 : Math.min(width, filledCount(rows[above]!));
      const fullest = wordRows.toReversed().find((above) => fullness(above) === max(wordRows, fullness));
      const headerRow =
        width > 1 && wordRows.every((above) => fullness(above) === 0)
          ? greatest(wordRows, (above) => filledCount(rows[above]!))
          : fullest;
      found ??= { headerRow, firstRow: row };
      if (++dataRows > 3) break;
    }
  }
  return found ?? { headerRow: wordRows[0], firstRow: (wordRows[0] ?? -1) + 1 };
}

/** With words alone, a header is a full row whose cells do not come again below it. */
function aboveWords(grid: Grid, rows: readonly string[][], width: number): Found {
  const isValue = (row: number): boolean =>
    rows[row]!.some(
      (cell, column) =>
        cell !== '' &&
        rows.some((other, index) => index > row && folded(other[column] ?? '') === folded(cell)),
    ) ||
    rows[row]!.every(
      (cell) =>
        isMissing(cell) ||
        (sideOf(cell) !== undefined &&
          rows
            .slice(row)
            .flat()
            .some((other) => sideOf(other) && other !== cell)),
    );
  let start = Math.max(
    0,
    rows.findIndex(
      (cells) => cells.filter((cell) => cell !== '').length >= Math.max(width - 1, Math.min(width, 2)),
    ),
  );
  const afterTitle = range(start + 1, Math.min(rows.length - 2, start + 6)).find(
    (row) => grid.blanksAbove(row) > 0,
  );
  if (afterTitle !== undefined && range(start, afterTitle + 1).every((row) => !isValue(row)))
    start = afterTitle;
  const isOneLine = grid.length > 1 && grid.line(start) === grid.line(grid.length - 1);
  return isOneLine || isValue(start)
    ? { headerRow: undefined, firstRow: start }
    : { headerRow: start, firstRow: start + 1 };
}

/** pandas writes a lone column with no name under the header 0. */
function askAboutZero(rows: readonly string[][]): void {
  if (
    rows.length < 6 ||
    String(rows[0]) !== '0' ||
    !rows.slice(1).every((cells) => /^-?\d+\.\d/.test(String(cells)))
  )
    return;
  throw new Ambiguity({
    text: `Is the ${quote('0')} in the first line a value, or a header as pandas writes it?`,
    answers: [
      { label: 'A value', choices: { hasHeader: false } },
      { label: 'A header', choices: { hasHeader: true } },
    ],
  });
}

export function findTop(grid: Grid, hasHeader: boolean | undefined): Top {
  const sample = firstRows(grid, 20);
  const rows = sample.some((cells) => cells.length > 50)
    ? firstRows(grid, 100)
    : firstRows(grid, SAMPLE_ROWS);
  const lower = rows.slice(Math.floor(rows.length / 3));
  const withNumbers = lower.filter((cells) => cells.some(isNumber));
  const body = 3 * withNumbers.length >= lower.length ? withNumbers : lower;
  const width = Math.min(
    usualWidth(body.map(({ length }) => length)),
    max(rows, (cells) => withoutBlankEnd(cells).length)!,
  );
  const numeric = range(width).filter((column) => areNumbers(columnIn(body, column)));
  if (hasHeader === undefined && grid.line(0) !== grid.line(grid.length - 1)) askAboutZero(rows);

  const found = numeric.length > 0 ? aboveNumbers(grid, rows, width, numeric) : aboveWords(grid, rows, width);
  const { headerRow, firstRow } = found;
  if (hasHeader === true && headerRow === undefined)
    return { width, headerRow: firstRow, firstRow: firstRow + 1, isGuess: false };
  if (hasHeader === false && headerRow !== undefined)
    return { width, headerRow: undefined, firstRow: headerRow, isGuess: false };
  return { width, ...found, isGuess: numeric.length === 0 && hasHeader === undefined };
}
