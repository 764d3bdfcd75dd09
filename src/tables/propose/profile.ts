import { extent, pairs } from 'd3-array';
import { MAX_CATEGORIES } from '../../scenario/quantities';
import { quote } from '../../scenario/refusal';
import { distinctCount, folded, isMissing, legible, readNumber } from '../cells';
import { arePlainSides, sideOf } from '../sides';
import type { Table } from '../table';

type Trait = `is${'Numeric' | 'Whole' | 'Signed' | 'Unique' | 'Id' | 'Count' | 'Label' | 'Coin' | 'Class'}`;
export interface Profile extends Record<Trait, boolean>, Record<'name' | 'title', string> {
  column: number;
  size: number;
  gradeAs(role: string, isTallied?: boolean): number;
}

/** How well a column suits. An identifier is used only if the user picks it, or if the table has no other column. */
export const GRADE = { best: 0, fair: 1, poor: 2, identifier: 3, unusable: 4 };
const ID_NAME =
  /^(?:#|№|nr|n°|num|index|idx|identifier|key|rows?|rownames?|obs|unnamed 0|(?:row|line|case|serial|student|subject|participant|sample|record|roll|s) ?(?:no|nr|num|number|id))$|\bu?u?id\b|^(?:zip|post|phone) ?(?:code|number)?$/;
const LABEL_NAME =
  /\b(?:year|month|day|date|timestamp|code|group|class|label|cluster|subject|participant|student|trial|run|case|rank)\b/;
/** A date, with or without its dashes, or a code that is padded with zeros. */
const STAMP = /^\d{4}-\d\d|^(?:19|20)\d\d[01]\d[0-3]\d(?:\d\d)*$|^0\d{3,}$/;
const WORD_BREAK = /(\p{Ll})(?=\p{Lu})|[\s_.:-]+/gu;

/** Row numbers count up or are shuffled. Keys stand first, and are long or ascend under a name such as R's X. */
function isSerial(values: number[], name: string, column: number): boolean {
  const [least = 0, most = 0] = extent(values);
  const steps = pairs(values, (a, b) => b - a);
  const countsUp = steps.filter((step) => step === 1).length >= 0.6 * steps.length;
  const isShuffled = least <= 1 && most - least === steps.length;
  const isKey =
    (least >= 1e5 && most < 10 * least) || (/^[x1]$/.test(name) && steps.every((step) => step > 0));
  const isUnique = distinctCount(values) === values.length;
  return steps.length > 0 && (countsUp || (isUnique && (isShuffled || (isKey && column === 0))));
}

/** What the sample shows of a column. Its `name` is in lower-case words, such as "student id". */
export function profileOf({ names, sample, hasRowNames }: Table, column: number): Profile {
  const name = names[column]!.replace(WORD_BREAK, '$1 ').trim().toLowerCase();
  const cells = sample[column]!.filter((cell) => !isMissing(cell)).map(legible);
  const values = cells.map((cell) => readNumber(cell)).filter((value) => !Number.isNaN(value));
  const levels = distinctCount(values.length === cells.length ? values : [...new Set(cells)].map(folded));
  const isNumeric = values.length > 0 && 2 * values.length >= cells.length;
  const isWhole = values.every(Number.isInteger);
  const isSigned = values.some((value) => value < 0);
  const isUnique = levels === cells.length;
  const hasIdName = ID_NAME.test(name) || (column === 0 && name === 'no');
  const isId =
    names.length > 1 && isWhole && (column === 0 && hasRowNames ? isNumeric || isUnique : hasIdName);
  const isCount = isNumeric && isWhole && !isId && !isSigned && values.length === cells.length;
  const isCode =
    isNumeric && isWhole && (LABEL_NAME.test(name) || (values.length > 2 * levels && levels <= 2));
  const isLabel = isCode || /^(?:date|timestamp)$/.test(name) || cells.every((cell) => STAMP.test(cell));
  const isFew = levels > 0 && levels <= MAX_CATEGORIES;
  const isCoin = isFew && isWhole && arePlainSides(cells);
  const hasClassName = /^(?:class|label|cluster|target)$/.test(name);
  const isClass = levels > 1 && levels <= Math.min(10, cells.length / 3) && (!isNumeric || hasClassName);

  const gradeAsNumbers = (role: string): number => {
    if (!values.length || (role === 'counts' && !isCount)) return GRADE.unusable;
    if (!isNumeric || isId) return GRADE.identifier;
    // The x of a short list of points may well run 1, 2, 3.
    const isAxis = role === 'points' && /^x1?$/.test(name) && values.length < 50;
    if (isWhole && isSerial(values, name, column)) return isAxis ? GRADE.best : GRADE.poor;
    return isLabel || 2 * values.length < sample[column]!.length ? GRADE.fair : GRADE.best;
  };
  /** `isTallied` says that the table has counts, so that a column may list each of its categories once. */
  const gradeAs = (role: string, isTallied = false): number => {
    if (role === 'numbers' || role === 'points' || role === 'counts') return gradeAsNumbers(role);
    if (!isFew) return GRADE.unusable;
    if (isId && (isNumeric || !isTallied)) return GRADE.identifier;
    const areSides = [...new Set(cells)].every((cell) => sideOf(cell));
    if (role === 'flips' && isCoin) return GRADE.best;
    if (role === 'flips' && levels !== 2) return areSides ? GRADE.poor : GRADE.identifier;
    if (levels === 1 || (role === 'groups' && levels > 2)) return GRADE.identifier;
    if (isUnique && !isTallied) return isNumeric && role !== 'flips' ? GRADE.identifier : GRADE.poor;
    return role === 'flips' || isUnique || isNumeric || areSides ? GRADE.fair : GRADE.best;
  };
  const traits = { isNumeric, isWhole, isSigned, isUnique, isId, isCount, isLabel, isCoin, isClass };
  return { column, name, title: quote(names[column]!), size: cells.length, ...traits, gradeAs };
}
