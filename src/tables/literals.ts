import { max, range } from 'd3-array';
import { Refusal } from '../scenario/refusal';
import { isNumber } from './cells';
import { MAX_GRID_ROWS, tooManyRows } from './grid';

// Lists and matrices as Python, R, JavaScript and MATLAB write them, turned into the lines of a table.

export const CUT_SHORT =
  'It is a printout that leaves some of the values out. Save them all as a CSV file, and choose that.';

const NAMED = /^(?:(?:const|let|var) )?(\p{L}[\p{L}\d _.]{0,40}?) ?(?::|=|<-) *([^]*)$/u;
/**
 * A bracket, R's c, or a call on a list. The arguments of other calls, such as rnorm(100, 5, 2), are no data.
 */
const OPENING = /^(?:[([{]|c\(|[\w.]{1,20}\(\[)/;
/** A quick sign of a literal, so that a long table is not searched for one. */
const FIRST_LIST = /(?:^|[:=-] *)[\w.]*[([{]/;
const HAS_KEY = /^\s*(['"])[^'"]*\1 ?:/;
const NAMED_LIST =
  /(\p{L}[\p{L}\d _.]{0,40}?)['"]? ?(?::|=|<-) ?(?:c\(|(?:[\w.]{1,20}\()?\[)([^()[\]]*)[)\]]/gu;
const INNERMOST = /[([{]([^()[\]{}]*)[)\]}]/g;
/**
 * What is left around the innermost lists: a call such as np.array, more brackets, and options such as dtype.
 */
const WRAPPING = /^[\w.]*[\s,;()[\]{}]*(?:\w+=[^=\n]{0,40}){0,2}$/;

/** The name before "=", ":" or "<-", if there is one, and the rest. */
export function withName(text: string): [name: string | undefined, rest: string] {
  const [, name, rest = text] = NAMED.exec(text) ?? [];
  return [name, rest];
}

/** The items of a list, at its commas or else its spaces, and without their quotes. */
export function itemsOf(list: string): string[] {
  const pattern = /^[^'",]*(?:(?:'[^']*'|"[^"]*")\s*)?,/.test(list)
    ? /'[^']*'|"[^"]*"|[^\s,][^,]*/g
    : /'[^']*'|"[^"]*"|\S+/g;
  const items: string[] = [];
  for (const [item] of list.matchAll(pattern)) {
    if (item === '...') throw new Refusal(CUT_SHORT);
    if (items.push(item.replace(/^(['"])(.*)\1$/, '$2').trim()) > MAX_GRID_ROWS) throw tooManyRows();
  }
  return items;
}

/** With a space after each comma, no two items can pass for one number. */
export function lineOf(items: readonly string[]): string {
  return items.map((item) => (isNumber(item) ? item : `"${item.replaceAll('"', '""')}"`)).join(', ');
}

/** What stands in each innermost pair of brackets. (1.5) is no list, but an accountant's −1.5. */
function listsIn(text: string): string[] | undefined {
  if (!OPENING.test(text) || (text.startsWith('(') && text.split('\n').some((line) => isNumber(line.trim()))))
    return undefined;
  const bare = text.replace(/\bnp\.\w+\(([^()[\],]*)\)/g, '$1').replace(/\bshape=\([\d, ]*\)/, '');
  const wrapping = bare.replace(INNERMOST, '');
  if (wrapping.includes('...')) throw new Refusal(CUT_SHORT);
  const lists = WRAPPING.test(wrapping) ? Array.from(bare.matchAll(INNERMOST), ([, list]) => list!) : [];
  return lists.length > 0 && !HAS_KEY.test(lists[0]!) ? lists : undefined;
}

/**
 * Semicolons, or both tight commas and spaces, may go with decimal commas. Those are left to `findSeparator`.
 */
function unpacked(list: string): string {
  if (list.includes(';')) return list.replaceAll(';', '\n');
  return /\d,\d/.test(list) && /\s/.test(list) ? list.replace(/\s+/g, ' ') : lineOf(itemsOf(list));
}

/** Named lists, on lines of their own or in a dictionary or a data frame, are the columns of a table. */
function asColumns(text: string): string | undefined {
  const lists = [...text.matchAll(NAMED_LIST)];
  if (lists.length < 2 || /\d/.test(text.replace(NAMED_LIST, ''))) return undefined;
  const columns = lists.map(([, name, list]) => [name!, ...itemsOf(list!)]);
  return range(max(columns, ({ length }) => length)!)
    .map((row) => lineOf(columns.map((column) => column[row] ?? '')))
    .join('\n');
}

/** Undefined if the text is no list, list of lists, or run of named lists. */
export function fromLiteral(text: string): string | undefined {
  if (!FIRST_LIST.test(text.slice(0, 200)) || !/[)\]}];?$/.test(text.slice(-2))) return undefined;
  const [name, rest] = withName(text);
  const lines = listsIn(rest)?.map(unpacked);
  if (!lines) return asColumns(text);
  return (name === undefined || lines.length > 1 ? lines : [`"${name}"`, ...lines]).join('\n');
}
