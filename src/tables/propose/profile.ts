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

/** What the sample shows of a column. Its `name` is in lower-case words: StudentID and student_id give "student id". */
export interface Profile {
  readonly column: number;
  readonly name: string;
  readonly title: string;
  readonly cells: string[];
  readonly values: number[];
  readonly levels: number;
  readonly is: Record<'numeric' | 'whole' | 'unique' | 'id' | 'counts' | 'label' | 'sparse', boolean>;
}

export const indexesOf = (profiles: Profile[]): number[] => profiles.map(({ column }) => column);

export function profileOf({ names, sample, hasRowNames }: Table, column: number): Profile {
  const name = names[column]!.replace(/(\p{Ll})(?=\p{Lu})|[\s_.:-]+/gu, '$1 ')
    .trim()
    .toLowerCase();
  const cells = sample[column]!.filter((cell) => !isMissing(cell)).map(legible);
  const values = cells.map((cell) => readNumber(cell)).filter((value) => !Number.isNaN(value));
  const numeric = values.length > 0 && 2 * values.length >= cells.length;
  const levels = distinctCount(values.length === cells.length ? values : [...new Set(cells)].map(folded));
  const [whole, unique] = [values.every(Number.isInteger), levels === cells.length];
  const isNamedId = ID_NAME.test(name) || (column === 0 && name === 'no');
  const id = names.length > 1 && whole && (column === 0 && hasRowNames ? numeric || unique : isNamedId);
  const counts = numeric && whole && !id && values.filter((value) => value >= 0).length === cells.length;
  const label = whole && (LABEL_NAME.test(name) || (values.length > 4 && levels <= 2));
  const is = {
    numeric,
    whole,
    unique,
    id,
    counts,
    label,
    sparse: 2 * values.length < sample[column]!.length,
  };
  return { column, name, title: quote(names[column]!), cells, values, levels, is };
}

function gradeNumbers({ column, name, values, is }: Profile, arePoints: boolean): number {
  if (!is.numeric || is.id) return values.length > 0 ? IDENTIFIER : UNUSABLE;
  if (!is.whole || values.length < 2) return is.label || is.sparse ? FAIR : BEST;
  const [[least = 0, most = 0], steps] = [extent(values), pairs(values, (a, b) => b - a)];
  const isKey =
    (least >= 1e5 && most < 10 * least) || (/^[x1]$/.test(name) && steps.every((step) => step > 0));
  const isSerial = is.unique && ((least <= 1 && most - least === steps.length) || (column === 0 && isKey));
  // Row numbers are a last resort, but the x of a list of points may well run 1, 2, 3.
  if (isSerial || steps.filter((step) => step === 1).length >= 0.6 * steps.length)
    return arePoints && /^x1?$/.test(name) && values.length < 50 ? BEST : POOR;
  return is.label || is.sparse ? FAIR : BEST;
}

/** `isTallied` says that the table has counts, so that a column may list each of its categories once. */
export function gradeAs(role: string, profile: Profile, isTallied = false): number {
  const { cells, levels, is } = profile;
  if (role === 'numbers' || role === 'points') return gradeNumbers(profile, role === 'points');
  if (role === 'classes') {
    const areFew = levels > 1 && levels <= Math.min(10, cells.length / 3);
    return areFew && (!is.numeric || /^(?:class|label|cluster|target)$/.test(profile.name)) ? BEST : UNUSABLE;
  }
  if (role === 'counts') return is.counts ? gradeNumbers(profile, false) : UNUSABLE;
  if (levels === 0 || levels > MAX_CATEGORIES) return UNUSABLE;
  if (is.id && (is.numeric || !isTallied)) return IDENTIFIER;
  if (role === 'flips' && arePlainSides(cells)) return BEST;
  const areSides = [...new Set(cells)].every((cell) => sideOf(cell));
  if (role === 'flips' && levels !== 2) return areSides ? POOR : IDENTIFIER;
  if (levels === 1 || (role === 'groups' && levels > 2)) return IDENTIFIER;
  if (is.unique && !isTallied) return is.numeric && role !== 'flips' ? IDENTIFIER : POOR;
  return role === 'flips' || is.unique || is.numeric || areSides ? FAIR : BEST;
}
