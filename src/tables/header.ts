import { extent, greatest, max, range } from 'd3-array';
import { areNumbers, folded, isMissing, isNumber, isWord, readNumber } from './cells';
import { cellsOf, firstRows, usualWidth, withoutBlankEnd, type Grid } from './grid';
import { Ambiguity } from './reading';
import { sideOf } from './sides';
import { labelsLastRow } from './totals';

// Finds where a table starts: below any title, export details, header and units.

const SAMPLE_CELLS = 5000;
/** Details such as "Room,12" can pass for this many rows of data, before a blank line and the real header. */
const MAX_FALSE_ROWS = 3;
const UNIT =
  /^(?:[([].*[)\]]|[kcmµμn]?(?:m|g|s|l|L|V|A|W|N|J|Pa|Hz)(?:\/\w+)?[²³]?|°[CF]|%|\p{Sc}|min|h|in|ft|lbs?|years?|units?|USD|EUR|-|)$/u;
const DETAIL = /^# |:$|^(?:rows|records|count|version|year|date|exported|generated|created|source)\b/i;

const YEAR = /^(19|20)\d\d$/;

type Rows = readonly (readonly string[])[];

interface Start {
  readonly headerRow: number | undefined;
  readonly firstRow: number;
}

export interface Top extends Start {
  /** The cells in a row of data. */
  readonly width: number;
  /** With no numbers to go by, the header is only the likeliest reading. */
  readonly isGuess: boolean;
}

const distinctCells = (cells: readonly string[]): number => new Set(cells.filter(Boolean)).size;
const columnIn = (rows: Rows, column: number): string[] => rows.map((cells) => cells[column] ?? '');
const isCounting = (cells: readonly string[]): boolean =>
  cells.every((cell, index) => cell === String(index));

/** Years over other numbers, or the 0, 1, 2 that pandas gives to columns with no names. */
function isNumberedHeader(cells: readonly string[], below: Rows, numeric: readonly number[]): boolean {
  const numbered = numeric.filter((column) => isNumber(cells[column] ?? ''));
  if (below.length < 2 || cells.length < 2) return false;
  if (cells[0] === '' && isCounting(cells.slice(1))) return true;
  if (numbered.length === 0) return false;
  const isYear = (column: number): boolean =>
    YEAR.test(cells[column]!) && !columnIn(below, column).some((cell) => /^[12]\d{3}$/.test(cell));
  if (numbered.every(isYear)) return true;
  const hasDecimals = (column: number): boolean =>
    columnIn(below, column).every((cell) => cell.includes('.') || isMissing(cell));
  return isCounting(cells) && numbered.every(hasDecimals);
}

/** Row numbers have no name, so where they are the only numbers, the header shows only in its words, which do not recur. */
function isHeaderBesideIndex(cells: readonly string[], below: Rows): boolean {
  const isName = (cell: string, column: number): boolean =>
    isWord(cell) && !columnIn(below, column).includes(cell);
  return cells[0] === '' && cells.every((cell, column) => cell === '' || isName(cell, column));
}

/** What each row is, going by the columns that mostly hold numbers. An aside is a title or a detail of the export. */
function kindsOf(
  rows: Rows,
  width: number,
  numeric: readonly number[],
): ('words' | 'numbers' | 'gaps' | 'aside')[] {
  let isAboveTable = true;
  return rows.map((cells, row) => {
    const values = numeric.map((column) => cells[column] ?? '');
    const [words, numbers] = [values.filter(isWord).length, values.filter(isNumber).length];
    // One word beside one number is a row with a slip in it, unless the number is a year.
    if (words > numbers || (words > 0 && values.filter(isNumber).every((cell) => YEAR.test(cell)))) {
      isAboveTable &&= distinctCells(cells) < width || DETAIL.test(cells[0]!) || width === 1;
      return 'words';
    }
    if (!isAboveTable) return numbers > 0 ? 'numbers' : 'gaps';
    const { length } = withoutBlankEnd(cells);
    const isTitle = (length === 1 && width > 1 && numbers === 0) || (length <= 2 && length < width - 1);
    if (isTitle || (length <= 2 && DETAIL.test(cells[0]!))) return 'aside';
    isAboveTable = false;
    const below = rows.slice(row + 1);
    if (isNumberedHeader(cells, below, numeric) || (numbers === 0 && isHeaderBesideIndex(cells, below)))
      return 'words';
    return numbers > 0 ? 'numbers' : 'gaps';
  });
}

/** The header is the fullest row of words above the numbers: of equals the lowest, since titles stand higher. */
function aboveNumbers(grid: Grid, rows: Rows, width: number, numeric: readonly number[]): Start {
  const kinds = kindsOf(rows, width, numeric);
  const numberRows = range(rows.length).filter((row) => kinds[row] === 'numbers');
  const fresh = range(numberRows[MAX_FALSE_ROWS] ?? numberRows.at(-1) ?? 0).findLast(
    (row) =>
      kinds[row] === 'words' &&
      grid.blanksAbove(row) > 0 &&
      !labelsLastRow(grid, row) &&
      distinctCells(rows[row]!) >= width,
  );
  const end = numberRows.find((row) => row > (fresh ?? -1)) ?? rows.length;
  const wordRows = range(fresh ?? 0, end).filter((row) => kinds[row] === 'words');
  const fullness = (row: number): number =>
    Math.min(width, distinctCells(rows[row]!)) - (rows[row]!.every((cell) => UNIT.test(cell)) ? width : 0);
  const firstRow = range((wordRows.at(-1) ?? -1) + 1, end).find((row) => kinds[row] !== 'aside') ?? end;
  return { headerRow: greatest(wordRows.toReversed(), fullness), firstRow };
}

/** With words alone, a header is a full row whose cells do not come again below it. */
function aboveWords(grid: Grid, rows: Rows, width: number): Start {
  const isValue = (row: number): boolean =>
    rows[row]!.some((cell, column) => {
      const below = [...new Set(columnIn(rows.slice(row + 1), column).map(folded))].filter(Boolean);
      // A lone H above nothing but T is a flip. A header y above nothing but "no" is not.
      const isOtherSide =
        below.length === 1 &&
        sideOf(cell) &&
        sideOf(below[0]!) &&
        (cell.length === 1) === (below[0]!.length === 1);
      return isOtherSide || below.includes(folded(cell));
    }) || rows[row]!.every(isMissing);
  const isFull = (cells: readonly string[]): boolean =>
    cells.filter(Boolean).length >= Math.max(width - 1, Math.min(width, 2));
  const top = Math.max(
    0,
    rows.findIndex((cells, row) => isFull(cells) && (!/^# |: /.test(cells[0]!) || isValue(row))),
  );
  const afterGap = range(top + 1, Math.min(rows.length - 2, top + 6)).find(
    (row) => grid.blanksAbove(row) > 0,
  );
  const start = afterGap !== undefined && !range(top, afterGap + 1).some(isValue) ? afterGap : top;
  const isOneLine = start < grid.length - 1 && grid.line(start) === grid.line(grid.length - 1);
  return isOneLine || isValue(start)
    ? { headerRow: undefined, firstRow: start }
    : { headerRow: start, firstRow: start + 1 };
}

/** A first row of 0, 1, 2 over decimals or far greater numbers may be pandas' header, and a lone year over small numbers may be a title. */
function askAboutFirstRow(grid: Grid, [first = [], ...rest]: Rows): void {
  if (rest.length < 5 || grid.line(0) === grid.line(1)) return;
  const cells = rest.flat();
  const decimals = cells.filter((cell) => /^-?\d+\.\d/.test(cell)).length;
  const [least = 0, most = 0] = extent(cells, (cell) => readNumber(cell));
  const isCounted = isCounting(first) && (2 * decimals > cells.length || least > 10 + most / 4);
  const isYear =
    first.length === 1 && YEAR.test(first[0]!) && cells.every((cell) => /^-?\d{1,3}(?:[.,]\d+)?$/.test(cell));
  if (!(isCounted || isYear) || isNumberedHeader(first, rest, range(first.length))) return;
  throw new Ambiguity({
    text: `Is the “${first.join(', ')}” in the first line ${first.length > 1 ? 'data' : 'a value'}, or a header${isYear ? '' : ' as pandas writes it'}?`,
    answers: [
      { label: first.length > 1 ? 'Data' : 'A value', choices: { hasHeader: false } },
      { label: 'A header', choices: { hasHeader: true } },
    ],
  });
}

export function findTop(grid: Grid, hasHeader: boolean | undefined): Top {
  const rows = firstRows(
    grid,
    Math.max(100, Math.ceil(SAMPLE_CELLS / (5 + cellsOf(grid.row(grid.length >> 1)).length))),
  );
  const lower = rows.slice(Math.floor(rows.length / 3));
  const withNumbers = lower.filter((cells) => cells.some(isNumber));
  const body = 3 * withNumbers.length >= lower.length ? withNumbers : lower;
  const width = Math.min(
    usualWidth(body.map(({ length }) => length)),
    max(rows, (cells) => withoutBlankEnd(cells).length)!,
  );
  const numeric = range(width).filter((column) => areNumbers(columnIn(body, column)));
  if (hasHeader === undefined) askAboutFirstRow(grid, rows);

  const { headerRow, firstRow } =
    numeric.length > 0 ? aboveNumbers(grid, rows, width, numeric) : aboveWords(grid, rows, width);
  const isGuess = numeric.length === 0 && hasHeader === undefined;
  if (hasHeader === true && headerRow === undefined)
    return { width, headerRow: firstRow, firstRow: firstRow + 1, isGuess };
  if (hasHeader === false) return { width, headerRow: undefined, firstRow: headerRow ?? firstRow, isGuess };
  return { width, headerRow, firstRow, isGuess };
}
