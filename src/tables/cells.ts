import type { Mark } from './reading';

// What a single cell holds: a number, a gap, or a word.

/** Not "Na", which is sodium, nor "None", which can be an answer. */
const MISSING = /^(?:|NA|na|<NA>|[Nn][/.][Aa]\.?|NaN|nan|NAN|NaT|NULL|[Nn]ull|\\N|[Mm]issing|[-–—.?]+)$/;
const SPREADSHEET_ERROR = /^#(?:N\/A|NV|[\p{Lu}/0]+[!?])$/u;

export function isMissing(cell: string): boolean {
  return MISSING.test(cell) || SPREADSHEET_ERROR.test(cell);
}

const MAX_NUMBER_LENGTH = 400;
const DIGITS: Record<Mark, RegExp> = {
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

/** The cell's value with a decimal point, and with a decimal comma. Each is NaN where that spelling does not fit. */
export function bothReadings(cell: string): [point: number, comma: number] {
  const parts = cell.length <= MAX_NUMBER_LENGTH && /[\d０-９]/.test(cell) && PARTS.exec(plainly(cell));
  if (!parts) return [NaN, NaN];
  const [, sign, digits, exponent, percent] = parts;
  const read = (mark: Mark): number => {
    const [, whole, thousandsMark, fraction = ''] = DIGITS[mark].exec(digits!.trimEnd()) ?? [];
    if (whole === undefined || (thousandsMark && exponent)) return NaN;
    // The percent sign moves the point in the text, since 7 / 100 need not be the double nearest to 0.07.
    return Number(
      `${sign}${whole.replace(/\D/g, '')}.${fraction}e${Number(exponent ?? 0) - (percent ? 2 : 0)}`,
    );
  };
  return [read('.'), read(',')];
}

const [MINUS, POINT, COMMA, ZERO] = [45, 46, 44, 48];
const POWERS_OF_TEN = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));
const SCIENTIFIC = /^[+-]?\d+(?:\.\d+)?e[+-]?\d+$/i;

function readUnusual(cell: string, markFor: (cell: string) => Mark): number {
  if (SCIENTIFIC.test(cell)) return Number(cell);
  const [point, comma] = bothReadings(cell);
  if (Number.isNaN(point)) return comma;
  return Number.isNaN(comma) || point === comma || markFor(cell) === '.' ? point : comma;
}

/** NaN where the cell is no number. `markFor` is asked only about a cell such as 1,234, which can be read both ways. */
export function readNumber(cell: string, markFor: (cell: string) => Mark = () => '.'): number {
  const start = cell.charCodeAt(0) === MINUS ? 1 : 0;
  let digits = 0;
  let markAt = -1;
  for (let at = start; at < cell.length; at++) {
    const code = cell.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + (code - ZERO);
    else if (markAt < 0 && at > start && (code === POINT || code === COMMA)) markAt = at;
    else return readUnusual(cell, markFor);
  }
  if (cell.length === start) return NaN;
  if (cell.length - start > 15) return Number(cell.replace(',', '.'));
  const decimals = markAt < 0 ? 0 : cell.length - markAt - 1;
  const couldBeThousands = decimals === 3 && markAt - start <= 3 && cell.charCodeAt(start) !== ZERO;
  // Up to 15 digits and their power of ten are exact doubles, so one division rounds correctly.
  const size =
    couldBeThousands && markFor(cell) !== cell[markAt] ? digits : digits / POWERS_OF_TEN[decimals]!;
  return start ? -size : size;
}

export function isNumber(cell: string): boolean {
  return !Number.isNaN(readNumber(cell));
}

/** Text that could be a header: no number, no gap, and no mistyped number such as 17o.2. */
export function isWord(cell: string): boolean {
  return !isMissing(cell) && !isNumber(cell) && !/^[-+<>~]?\d[\d.,]*\D?[\d.,]+$|^-?inf(inity)?$/i.test(cell);
}

/** Most of the cells that hold anything hold numbers. */
export function areNumbers(cells: readonly string[]): boolean {
  const numbers = cells.filter(isNumber).length;
  return numbers > 0 && numbers >= cells.filter(isWord).length;
}

/** What two spellings of one category have in common. */
export function folded(cell: string): string {
  return cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{C}]/gu, '')
    .replace(/(?<=\p{L})\.$/u, '');
}
