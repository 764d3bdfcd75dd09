import { range } from 'd3-array';
import { MAX_CATEGORIES } from '../scenario/quantities';
import { areNumbers, folded, isMissing, isNumber, readNumber } from './cells';
import type { Want } from './reading';
import { sideOf } from './sides';
import type { Table } from './table';

// Which columns suit a panel, judged from the table's sample.

/** How well a column suits. An identifier is used only if the user picks it, or if the table has no other column. */
const [BEST, FAIR, POOR, IDENTIFIER, UNUSABLE] = [0, 1, 2, 3, 4];

const ID_NAME =
  /^(?:#|№|no|nr|n°|num|index|idx|key|row|rows|rownames?|obs|unnamed 0|(?:row|line|case|serial|student|subject|participant|sample|record|roll|s) ?(?:no|nr|num|number|id))$|\b(?:u?u?id|zip|zipcode|postcode|phone)\b/;
const LABEL_NAME =
  /\b(?:year|month|day|date|timestamp|code|group|class|label|cluster|subject|participant|student|trial|run|case|rank)\b/;
const COUNT_NAME = /^(?:counts?|n|freq|frequency|tally|votes|times|counta? of .*)$/i;

/** A header as lower-case words: StudentID and student_id both give "student id". */
function wordsOf(name: string): string {
  return name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/[\s_.:-]+/g, ' ')
    .trim()
    .toLowerCase();
}

function isIdentifier(table: Table, column: number): boolean {
  if (table.names.length === 1) return false;
  const cells = table.sample[column]!.filter((cell) => !isMissing(cell));
  const hasFractions = cells.some((cell) => readNumber(cell) % 1 > 0);
  if (column === 0 && table.hasRowNames)
    return !hasFractions && (areNumbers(cells) || new Set(cells).size === cells.length);
  return !hasFractions && ID_NAME.test(wordsOf(table.names[column]!));
}

/** Whole numbers that mostly go up by one, or all of 1 to n, or a first column of long or R's own row numbers. */
function looksNumbered(values: readonly number[], column: number, name: string): boolean {
  if (values.length < 2 || !values.every(Number.isInteger)) return false;
  const steps = values.slice(1).map((value, index) => value - values[index]!);
  if (steps.filter((step) => step === 1).length >= 0.6 * steps.length) return true;
  if (new Set(values).size < values.length) return false;
  const [least, most] = [Math.min(...values), Math.max(...values)];
  if (least <= 1 && most - least === values.length - 1) return true;
  const isLong = least >= 1e5 && String(least).length === String(most).length;
  return column === 0 && (isLong || (/^(X|\.{3}1)$/.test(name) && steps.every((step) => step > 0)));
}

function gradeNumbers(table: Table, column: number, takesMany: boolean): number {
  const cells = table.sample[column]!;
  const values = cells.filter(isNumber).map((cell) => readNumber(cell));
  if (values.length === 0) return UNUSABLE;
  if (!areNumbers(cells) || isIdentifier(table, column)) return IDENTIFIER;
  // The x of a list of points may well run 1, 2, 3.
  if (looksNumbered(values, column, table.names[column]!))
    return takesMany && /^x1?$/.test(table.names[column]!) ? BEST : POOR;
  const isWhole = values.every(Number.isInteger);
  const isLabel =
    isWhole &&
    (LABEL_NAME.test(wordsOf(table.names[column]!)) || (values.length > 4 && new Set(values).size <= 2));
  return isLabel || 2 * values.length < cells.length ? FAIR : BEST;
}

/**
 * In a table that lists each category once, the column that says how often it occurred: one named so, or the only
 * other one, to the right of words.
 */
export function countColumn(table: Table, column: number): number | undefined {
  const { names, sample } = table;
  const labels = sample[column]!;
  if (new Set(labels.map(folded)).size < labels.length) return undefined;
  const isPair = names.length === 2 && column === 0 && !labels.some(isNumber) && !isIdentifier(table, 1);
  const found = names.findIndex(
    (name, other) =>
      other !== column &&
      (isPair || COUNT_NAME.test(name)) &&
      sample[other]!.every((cell) => /^\d+$/.test(cell)),
  );
  return found >= 0 ? found : undefined;
}

function gradeCategories(table: Table, column: number, areFlips: boolean): number {
  const cells = table.sample[column]!.filter((cell) => !isMissing(cell));
  if (cells.length === 0) return UNUSABLE;
  const labels = [...new Set(cells.map(folded))];
  if (table.names.length > 1 && labels.length > MAX_CATEGORIES) return UNUSABLE;
  const counts = countColumn(table, column);
  // pandas writes the categories of a tally as row names.
  const isTallied = counts !== undefined && column === 0 && table.hasRowNames && !areNumbers(cells);
  if (!isTallied && isIdentifier(table, column)) return IDENTIFIER;
  if (areFlips) {
    const sides = cells.map((cell) => sideOf(cell, labels)).filter((side) => side !== undefined);
    if (new Set(sides).size === 2 && sides.length >= 0.8 * cells.length) return BEST;
    if (labels.length === 2) return cells.length > 2 ? FAIR : POOR;
    return sides.length === cells.length ? POOR : IDENTIFIER;
  }
  if (labels.length === 1) return IDENTIFIER;
  if (counts !== undefined && COUNT_NAME.test(table.names[counts]!)) return FAIR;
  if (labels.length === cells.length) return areNumbers(cells) ? IDENTIFIER : POOR;
  return areNumbers(cells) || labels.every((label) => sideOf(label)) ? FAIR : BEST;
}

export interface Suitability {
  readonly usable: number[];
  readonly firstChoice: number[];
  /** Lower is better. It compares the sheets of a workbook. */
  readonly grade: number;
}

export function suitability(table: Table, want: Want): Suitability {
  const columns = range(table.names.length);
  const grades = columns.map((column) =>
    want.kind === 'numbers'
      ? gradeNumbers(table, column, want.maxColumns > 1)
      : gradeCategories(table, column, want.kind === 'flips'),
  );
  const usable = columns.filter((column) => grades[column]! < UNUSABLE);
  const ranked = usable
    .filter((column) => grades[column]! < IDENTIFIER || columns.length === 1)
    .sort((a, b) => grades[a]! - grades[b]!);
  const grade = grades[ranked[0]!] ?? UNUSABLE;
  const [least, most] = want.kind === 'numbers' ? [want.minColumns, want.maxColumns] : [1, 1];
  const count = Math.min(most, Math.max(least, ranked.filter((column) => grades[column] === grade).length));
  return { usable, firstChoice: ranked.slice(0, count).sort((a, b) => a - b), grade };
}
