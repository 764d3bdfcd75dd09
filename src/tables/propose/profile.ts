import { extent } from 'd3-array';
import { MAX_CATEGORIES } from '../../scenario/quantities';
import { distinctCount, folded, isMissing, readNumber } from '../cells';
import { arePlainSides, sideOf } from '../sides';
import type { Table } from '../table';

/** How well a column suits. An identifier is used only if the user picks it, or if the table has no other column. */
export const [BEST, FAIR, POOR, IDENTIFIER, UNUSABLE] = [0, 1, 2, 3, 4];
const ID_NAME =
  /^(?:#|№|nr|n°|num|index|idx|identifier|key|rows?|rownames?|obs|unnamed 0|(?:row|line|case|serial|student|subject|participant|sample|record|roll|s) ?(?:no|nr|num|number|id))$|\bu?u?id\b|^(?:zip|post|phone) ?(?:code|number)?$/;
const LABEL_NAME =
  /\b(?:year|month|day|date|timestamp|code|group|class|label|cluster|subject|participant|student|trial|run|case|rank)\b/;

export interface Profile {
  readonly column: number;
  /** In lower-case words: StudentID and student_id both give "student id". */
  readonly name: string;
  readonly cells: readonly string[];
  readonly values: readonly number[];
  readonly levels: number;
  readonly is: Record<'numeric' | 'whole' | 'unique' | 'id' | 'counts' | 'label' | 'sparse', boolean>;
}

/** What the sample shows of a column. */
export function profileOf({ names, sample, hasRowNames }: Table, column: number): Profile {
  const name = names[column]!.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/[\s_.:-]+/g, ' ')
    .trim()
    .toLowerCase();
  const cells = sample[column]!.filter((cell) => !isMissing(cell)).map((cell) => cell.replace(/\uFFFD/g, ''));
  const values = cells.map((cell) => readNumber(cell)).filter((value) => !Number.isNaN(value));
  const [numeric, whole] = [
    values.length > 0 && 2 * values.length >= cells.length,
    values.every(Number.isInteger),
  ];
  const levels = distinctCount(values.length === cells.length ? values : [...new Set(cells)].map(folded));
  const [unique, sparse] = [levels === cells.length, 2 * values.length < sample[column]!.length];
  const id =
    names.length > 1 &&
    whole &&
    (column === 0 && hasRowNames ? numeric || unique : ID_NAME.test(name) || (column === 0 && name === 'no'));
  const counts =
    numeric && whole && !id && values.length === cells.length && values.every((value) => value >= 0);
  const label = whole && (LABEL_NAME.test(name) || (values.length > 4 && levels <= 2));
  return { column, name, cells, values, levels, is: { numeric, whole, unique, id, counts, label, sparse } };
}

export function gradeNumbers({ column, name, values, is }: Profile, takesMany = false): number {
  if (!is.numeric || is.id) return values.length > 0 ? IDENTIFIER : UNUSABLE;
  const [least = 0, most = 0] = extent(values);
  const steps = values.slice(1).map((value, index) => value - values[index]!);
  const isKey =
    (least >= 1e5 && most < 10 * least) || (/^(?:x|1)$/.test(name) && steps.every((step) => step > 0));
  const isSerial = is.unique && ((least <= 1 && most - least === steps.length) || (column === 0 && isKey));
  const countsUp = steps.filter((step) => step === 1).length >= 0.6 * steps.length;
  // Row numbers are a last resort, but the x of a list of points may well run 1, 2, 3.
  if (is.whole && steps.length > 0 && (isSerial || countsUp))
    return takesMany && /^x1?$/.test(name) && values.length < 50 ? BEST : POOR;
  return is.label || is.sparse ? FAIR : BEST;
}

/** `isTallied` says that the table has counts, so that a column may list each of its categories once. */
export function gradeCategories({ cells, levels, is }: Profile, kind: string, isTallied: boolean): number {
  if (levels === 0 || levels > MAX_CATEGORIES) return UNUSABLE;
  if (is.id && (is.numeric || !isTallied)) return IDENTIFIER;
  if (kind === 'flips' && arePlainSides(cells)) return BEST;
  const areSides = [...new Set(cells)].every((cell) => sideOf(cell));
  if (kind === 'flips' && levels !== 2) return areSides ? POOR : IDENTIFIER;
  if (levels === 1 || (kind === 'groups' && levels > 2)) return IDENTIFIER;
  if (is.unique && !isTallied) return is.numeric && kind !== 'flips' ? IDENTIFIER : POOR;
  return kind === 'flips' || is.unique || is.numeric || areSides ? FAIR : BEST;
}
