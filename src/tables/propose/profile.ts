import { extent, pairs } from 'd3-array';
import { MAX_CATEGORIES } from '../../scenario/quantities';
import { quote } from '../../scenario/refusal';
import { distinctCount, folded, isMissing, legible, readNumber } from '../cells';
import { arePlainSides, sideOf } from '../sides';
import type { Table } from '../table';

/** How well a column suits. An identifier is used only if the user picks it, or if the table has no other column. */
export const [BEST, FAIR, POOR, IDENTIFIER, UNUSABLE] = [0, 1, 2, 3, 4];
const ID_NAME =
  /^(?:#|№|nr|n°|num|index|idx|identifier|key|rows?|rownames?|obs|unnamed 0|(?:row|line|case|serial|student|subject|participant|sample|record|roll|s) ?(?:no|nr|num|number|id))$|\bu?u?id\b|^(?:zip|post|phone) ?(?:code|number)?$/;
const LABEL_NAME =
  /\b(?:year|month|day|date|timestamp|code|group|class|label|cluster|subject|participant|student|trial|run|case|rank)\b/;

type Trait =
  | 'isNumeric'
  | 'isWhole'
  | 'isUnique'
  | 'isId'
  | 'isCount'
  | 'isLabel'
  | 'isClass'
  | 'isPlain'
  | 'isSigned';
/** What the sample shows of a column. Its `name` is in lower-case words, such as "student id". */
export interface Profile extends Record<Trait, boolean>, Record<'name' | 'title', string> {
  column: number;
  size: number;
  /** `isTallied` says that the table has counts, so that a column may list each of its categories once. */
  gradeAs(role: string, isTallied?: boolean): number;
}

export function profileOf({ names, sample, hasRowNames }: Table, column: number): Profile {
  const name = names[column]!.replace(/(\p{Ll})(?=\p{Lu})|[\s_.:-]+/gu, '$1 ')
    .trim()
    .toLowerCase();
  const cells = sample[column]!.filter((cell) => !isMissing(cell)).map(legible);
  const values = cells.map((cell) => readNumber(cell)).filter((value) => !Number.isNaN(value));
  const [[least = 0, most = 0], steps] = [extent(values), pairs(values, (a, b) => b - a)];
  const levels = distinctCount(values.length === cells.length ? values : [...new Set(cells)].map(folded));
  const [isNumeric, isWhole] = [
    values.length > 0 && 2 * values.length >= cells.length,
    values.every(Number.isInteger),
  ];
  const [isUnique, isRowName] = [levels === cells.length, column === 0 && hasRowNames];
  const isId =
    names.length > 1 &&
    isWhole &&
    (isRowName ? isNumeric || isUnique : ID_NAME.test(name) || (column === 0 && name === 'no'));
  const isCount = isNumeric && isWhole && !isId && least >= 0 && values.length === cells.length;
  const isDate = /^\d{4}-\d\d/.test(cells[0] ?? '');
  const isLabel =
    isDate || (isNumeric && isWhole && (LABEL_NAME.test(name) || (values.length > 4 && levels <= 2)));
  // Row numbers and keys are a last resort, but the x of a list of points may well run 1, 2, 3.
  const isKey =
    (least >= 1e5 && most < 10 * least) || (/^[x1]$/.test(name) && steps.every((step) => step > 0));
  const isRun =
    (isUnique && least <= 1 && most - least === steps.length) ||
    steps.filter((step) => step === 1).length >= 0.6 * steps.length;
  const isSerial = isWhole && steps.length > 0 && (isRun || (isUnique && isKey && column === 0));
  const measured = isSerial ? POOR : isLabel || 2 * values.length < sample[column]!.length ? FAIR : BEST;
  const numbers = isNumeric && !isId ? measured : values.length > 0 ? IDENTIFIER : UNUSABLE;

  const isFew = levels > 0 && levels <= MAX_CATEGORIES;
  const isPlain = isFew && isWhole && arePlainSides(cells);
  const gradeAs = (role: string, isTallied = false): number => {
    if (role === 'points' && numbers === POOR && /^x1?$/.test(name) && values.length < 50) return BEST;
    if (role === 'numbers' || role === 'points' || role === 'counts')
      return role !== 'counts' || isCount ? numbers : UNUSABLE;
    if (!isFew || (isId && (isNumeric || !isTallied))) return isFew ? IDENTIFIER : UNUSABLE;
    const areSides = [...new Set(cells)].every((cell) => sideOf(cell));
    if (role === 'flips' && (isPlain || levels !== 2)) return isPlain ? BEST : areSides ? POOR : IDENTIFIER;
    if (levels === 1 || (role === 'groups' && levels > 2)) return IDENTIFIER;
    if (isUnique && !isTallied) return isNumeric && role !== 'flips' ? IDENTIFIER : POOR;
    return role === 'flips' || isUnique || isNumeric || areSides ? FAIR : BEST;
  };
  const isClass =
    levels > 1 &&
    levels <= Math.min(10, cells.length / 3) &&
    (!isNumeric || /^(?:class|label|cluster|target)$/.test(name));
  const is = { isNumeric, isWhole, isUnique, isId, isCount, isLabel, isClass, isPlain, isSigned: least < 0 };
  return { column, name, title: quote(names[column]!), size: cells.length, ...is, gradeAs };
}
