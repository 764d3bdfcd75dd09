import { COMMA, DOLLAR, EURO, MINUS, NO_BREAK_SPACE, POINT, POUND, SPACE, ZERO } from './characters';
import type { DecimalMark } from './layout';

// What a single cell holds: a number, a gap, or a word.

/** Not "Na", which is sodium, nor "None", which can be an answer. */
const MISSING = /^(?:|NA|na|<NA>|[Nn][/.][Aa]\.?|NaN|nan|NAN|NaT|NULL|[Nn]ull|\\N|[Mm]issing|[-–—.?]+|[:…])$/;
const SPREADSHEET_ERROR = /^#(?:N\/A|NV|[\p{Lu}/0]+[!?])$/u;

/** What a sheet shows for a formula that no spreadsheet has computed yet. */
export const UNSAVED_FORMULA = '(formula with no saved value)';

export function isMissing(cell: string): boolean {
  return MISSING.test(cell) || SPREADSHEET_ERROR.test(cell) || cell === UNSAVED_FORMULA;
}

/** What is wrong with a cell that gave no value, and the cell if it is worth showing. */
export function faultOf(cell: string): [fault: string, example?: string] {
  if (cell === UNSAVED_FORMULA) return ['a formula with no saved value'];
  if (SPREADSHEET_ERROR.test(cell)) return ['a spreadsheet error', cell];
  return isMissing(cell) ? ['no value'] : ['not a number', cell];
}

/** Bytes that are not valid in the encoding decode to U+FFFD, and UTF-16 read as anything else has zeros. */
export const UNDECODED = /[\uFFFD\0]/;

/** Beside digits, what could not be decoded is likely a currency sign, and the cell a number. */
export function legible(cell: string): string {
  return /\d/.test(cell) ? cell.replaceAll('\uFFFD', '') : cell;
}

const MAX_NUMBER_LENGTH = 400;
const DIGITS: Record<DecimalMark, RegExp> = {
  '.': /^(\d*|[1-9]\d{0,2}([, '’])\d{3}(?:\2\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d*))?$/,
  ',': /^(\d*|[1-9]\d{0,2}([. '’])\d{3}(?:\2\d{3})*)(?:,(\d+))?$/,
};
const PARTS = /^([+-]?) ?(\d[\d., '’]*|[.,]\d+)(?:e([+-]?\d+))? ?(%?)$/i;

/** Full-width digits, typographic signs and spaces, currency signs, and accountants' negatives. */
function plainly(cell: string): string {
  return cell
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[−–‒‐]/g, '-')
    .replace(/\s/g, ' ')
    .replace(/^([-+(]?) ?\p{Sc} ?| ?\p{Sc}(?=\)?$)|\p{C}/gu, '$1')
    .replace(/^\((.+)\)$|^(.+)-$/, '-$1$2');
}

/**
 * The cell's value with a decimal point, and with a decimal comma.
 * Each is NaN where that spelling does not fit.
 */
export function bothReadings(cell: string): [point: number, comma: number] {
  const parts = cell.length <= MAX_NUMBER_LENGTH && /[\d０-９]/.test(cell) && PARTS.exec(plainly(cell));
  if (!parts) return [NaN, NaN];
  const [, sign, digits, exponent, percent] = parts;
  const read = (mark: DecimalMark): number => {
    const [, whole, thousandsMark, fraction = ''] = DIGITS[mark].exec(digits!.trimEnd()) ?? [];
    if (whole === undefined || (thousandsMark && exponent)) return NaN;
    // The percent sign moves the point in the text, since 7 / 100 need not be the double nearest to 0.07.
    return Number(
      `${sign}${whole.replace(/\D/g, '')}.${fraction}e${Number(exponent ?? 0) - (percent ? 2 : 0)}`,
    );
  };
  return [read('.'), read(',')];
}

export const POWERS_OF_TEN = Float64Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));
const SCIENTIFIC = /^[+-]?\d+(?:\.\d+)?e[+-]?\d+$/i;
/** The Accounting format writes zero as a dash beside the currency sign. */
const ACCOUNTING_ZERO = /^(?:\p{Sc}\s*[-–]|[-–]\s*\p{Sc})$/u;
const GROUPED = /^-?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?!\1)[.,]\d+$/;

/**
 * The mark decides only a cell such as 1,234, which can be read both ways. The first such cell is noted here.
 */
export interface Notation {
  readonly decimalMark: DecimalMark;
  twoWayCell?: string;
}

function readUnusual(cell: string, notation: Notation): number {
  if (SCIENTIFIC.test(cell)) return Number(cell);
  const thousandsMark = GROUPED.exec(cell)?.[1];
  if (thousandsMark) return Number(cell.replaceAll(thousandsMark, '').replace(',', '.'));
  if (ACCOUNTING_ZERO.test(cell)) return 0;
  const [point, comma] = bothReadings(cell);
  if (Number.isNaN(point)) return comma;
  if (Number.isNaN(comma) || point === comma) return point;
  notation.twoWayCell ??= cell;
  return notation.decimalMark === '.' ? point : comma;
}

const isPadding = (code: number): boolean =>
  code === SPACE || code === EURO || code === DOLLAR || code === POUND || code === NO_BREAK_SPACE;

/**
 * As `readNumber`, for the cell that lies between two places in a text.
 * A plain decimal makes no string at all.
 */
export function readNumberIn(text: string, from: number, to: number, notation: Notation): number {
  let [first, end] = [from, to];
  while (first < end && isPadding(text.charCodeAt(first))) first++;
  while (first < end && isPadding(text.charCodeAt(end - 1))) end--;
  const start = text.charCodeAt(first) === MINUS ? first + 1 : first;
  if (end <= start) return first < end ? readUnusual(text.slice(from, to).trim(), notation) : NaN;
  let digits = 0;
  let markAt = -1;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + (code - ZERO);
    else if (markAt < 0 && at > start && at < end - 1 && (code === POINT || code === COMMA)) markAt = at;
    else return readUnusual(text.slice(from, to).trim(), notation);
  }
  if (end - start > 15) return Number(text.slice(first, end).replace(',', '.'));
  const decimals = markAt < 0 ? 0 : end - markAt - 1;
  const isTwoWay = decimals === 3 && markAt - start <= 3 && text.charCodeAt(start) !== ZERO;
  if (isTwoWay) notation.twoWayCell ??= text.slice(from, to).trim();
  // Up to 15 digits and their power of ten are exact doubles, so one division rounds correctly.
  const size = isTwoWay && notation.decimalMark !== text[markAt] ? digits : digits / POWERS_OF_TEN[decimals]!;
  return start > first ? -size : size;
}

/** NaN where the cell is no number. */
export function readNumber(cell: string, notation: Notation = { decimalMark: '.' }): number {
  return readNumberIn(cell, 0, cell.length, notation);
}

export function isNumber(cell: string): boolean {
  return !Number.isNaN(readNumber(cell));
}

/** What stands in for a number without being one: 17o.2, 5+, <3, ***, inf, absent. Not a period such as 2021Q3. */
const STAND_IN =
  /^(?!\d{4}[MQSW]\d)[-+<>~≤≥]?\d[\d.,]{0,30}\D?[\d.,]{0,30}$|^(?:\*+|-?inf(?:inity)?|absent|none|unknown|error)$/i;

/** Text that could be a header. */
export function isWord(cell: string): boolean {
  return !isMissing(cell) && !isNumber(cell) && !STAND_IN.test(cell);
}

export function distinctCount(cells: readonly unknown[]): number {
  return new Set(cells).size;
}

/** Most of the cells that hold anything hold numbers. */
export function areNumbers(cells: readonly string[]): boolean {
  const numbers = cells.filter(isNumber).length;
  return numbers > 0 && 2 * numbers >= cells.filter((cell) => !isMissing(cell)).length;
}

/** What two spellings of one category have in common. */
export function folded(cell: string): string {
  return cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{C}]/gu, '')
    .replace(/(?<=\p{L})\.$/u, '');
}
