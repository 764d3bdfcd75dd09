import { checked } from '../../scenario/inputs';
import { splitTypedList } from '../../scenario/numberText';
import { MAX_CATEGORIES, MIN_CATEGORIES } from '../../scenario/quantities';
import { quote, Refusal } from '../../scenario/refusal';
import { readNumber } from '../../ui/controls/calculator';
import {
  HEADER,
  NAMES,
  PRIOR,
  withClue,
  withHypotheses,
  withName,
  withOutcomes,
  withWeight,
  type Place,
} from './edits';
import { WEIGHT } from './inputs';
import { inForm, keepingLikelihoods, type Table } from './table';

const MAX_PASTED_LENGTH = 50_000;
const TOO_LARGE = `The limit is ${MAX_CATEGORIES} hypotheses and ${MAX_CATEGORIES} outcomes.`;

export function readWeight(text: string): number {
  return checked(WEIGHT, readNumber(text, 'plain'));
}

/** Whether it is several cells, as opposed to text for the one that has the focus. */
export function isBlock(text: string): boolean {
  return /[\t\n]/.test(text.trim());
}

/**
 * A spreadsheet puts tabs between cells.
 * Other text has semicolons or commas, and numbers alone may have just spaces.
 */
function cellsOf(text: string, isForNames: boolean): string[][] {
  const lines = text.split(/\r?\n/).filter((line) => line.trim() !== '');
  const separator =
    ['\t', ';'].find((mark) => text.includes(mark)) ?? ((isForNames || /\p{L}{2}/u.test(text)) && ',');
  if (separator) return lines.map((line) => line.split(separator).map((cell) => cell.trim()));
  if (lines.every((line) => /^\d+(,\d+)?$/.test(line.trim()))) {
    const unclear = lines.find((line) => /^\s*[1-9]\d*,/.test(line));
    if (unclear)
      throw new Refusal(
        `${quote(unclear)} could be one number or two. Put a space after the comma, or write a point.`,
      );
    return lines.map((line) => [line]);
  }
  return lines.map(splitTypedList);
}

/** A number has no letter, except the e of an exponent. */
const isWord = (cell = ''): boolean => /\p{L}/u.test(cell.replace(/\de[+-]?\d/i, ''));
const isTotal = (cell: string | undefined): boolean => /^(total|sum)$/i.test(cell ?? '');

interface Block {
  corner: string | undefined;
  header: string[] | undefined;
  names: string[] | undefined;
  numbers: string[][];
}

/** Words along the top or down the side are names, wherever the block is pasted. */
function blockOf(cells: string[][], { row, column }: Place): Block {
  const [first, rest] = [cells[0]!, cells.slice(1)];
  const hasNames =
    column === NAMES || (first.length > 1 && rest.length > 0 && rest.every(([name]) => isWord(name)));
  const hasHeader =
    row === HEADER ||
    (first.length > 1 &&
      (first.slice(hasNames || first[0] === '' ? 1 : 0).every(isWord) || (hasNames && first[0] === '')));
  const body = (hasHeader ? rest : cells).filter(([name]) => !isTotal(name));
  const [from, to] = [hasNames ? 1 : 0, hasHeader && isTotal(first.at(-1)) ? first.length - 1 : undefined];
  return {
    corner: hasHeader && hasNames && row === HEADER ? first[0] : undefined,
    header: hasHeader ? first.slice(from, to) : undefined,
    names: hasNames ? body.map(([name]) => name!) : undefined,
    numbers: body.map((line) => line.slice(from, to)),
  };
}

/**
 * The table with a block of cells pasted at a place, grown to hold it. A block with both kinds of name
 * replaces the clue's whole sheet. It throws a `Refusal` if any cell cannot be used.
 */
export function withPasted(before: Table, place: Place, text: string): Table {
  if (text.length > MAX_PASTED_LENGTH) throw new Refusal(TOO_LARGE);
  const { clue } = place;
  const { corner, header, names, numbers } = blockOf(
    cellsOf(text, place.row === HEADER || place.column === NAMES),
    place,
  );
  const isWhole = !!header?.length && !!names?.length;
  const hasPrior = /^prior/i.test(header?.[0] ?? '');
  const isJoint = place.isJoint && !hasPrior;
  const top = isWhole ? 0 : Math.max(place.row, 0);
  const left = hasPrior ? PRIOR : isWhole ? 0 : Math.max(place.column, header || isJoint ? 0 : PRIOR);
  const rows = Math.max(top + numbers.length, isWhole ? MIN_CATEGORIES : before.hypotheses.length);
  const width = Math.max(header?.length ?? 0, ...numbers.map(({ length }) => length));
  const hasOutcomes = isWhole && left + width > 0;
  const columns = Math.max(left + width, hasOutcomes ? MIN_CATEGORIES : before.clues[clue]!.outcomes.length);
  if (Math.max(rows, columns) > MAX_CATEGORIES) throw new Refusal(TOO_LARGE);

  let table = withOutcomes(withHypotheses(width > 0 ? inForm(before, isJoint) : before, rows), clue, columns);
  if (isWhole) table = withClue(table, clue, () => ({ seen: [] }));
  if (isWhole && names.join() !== before.hypotheses.join())
    table = { ...table, prior: table.prior.map(() => 1) };
  const at = (row: number, column: number): Place => ({ clue, isJoint, row, column });
  if (corner !== undefined) table = withName(table, at(HEADER, NAMES), corner);
  header?.forEach((name, y) => (table = left + y < 0 ? table : withName(table, at(HEADER, left + y), name)));
  names?.forEach((name, h) => (table = withName(table, at(top + h, NAMES), name)));
  numbers.forEach((line, h) => {
    for (let y = 0; y < width; y++)
      table = withWeight(table, at(top + h, left + y), readWeight(line[y] || '0'));
  });
  return isWhole ? table : keepingLikelihoods(before, table);
}
