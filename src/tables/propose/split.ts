import { greatest } from 'd3-array';
import { quote } from '../../scenario/refusal';
import { distinctCount, isNumber, isWord } from '../cells';
import { cellsOf, firstRows, withoutBlankEnd, type Grid } from '../grid';
import type { Doubt, Layout } from '../layout';
import { headerCells } from '../table';
import { textGrid } from '../textGrid';
import { isName, probe, shapeOf, weightOf } from './shape';

type Split = ReturnType<typeof trySplit>[number];

/** A split holds if nearly every row has one width. A header of that width doubles its merit. */
function trySplit(sample: string, separator: string) {
  const grid = textGrid(sample, separator);
  if (grid.length === 0) return [];
  const { lines, regular, width, numeric, hasValues } = shapeOf(probe(grid, 0, Math.min(200, grid.length)));
  const start = lines.indexOf(regular.find(hasValues)!);
  const header = lines[start - 1] ?? (numeric.length && !lines[0]!.cells.some(isName) ? null : lines[0]);
  const spare = header && width - headerCells(separator, cellsOf(grid.row(header.row))).length;
  const agrees = spare === 0;
  const rows = lines.slice(start).flatMap(({ isComment, cells }) => (isComment ? [] : [String(cells)]));
  const numbers = regular.flatMap(({ cells }) => cells.filter(isNumber));
  const { filled } = regular.at(-1)!;

  // Single spaces, and commas before a space, also stand inside answers such as "18 to 24" and "Yes, always".
  const isWeak = separator === ' ' || (separator === ',' && !/,\S/.test(sample));
  const isLoose = isWeak && !filled.every(isNumber);
  const recurs = numeric.length === 0 || distinctCount(rows) <= 0.75 * rows.length;
  const isProse = isLoose && recurs && /^(?!")[^]*\n.*\p{L}{2}/u.test(sample);
  const isBacked = !isProse && (agrees || (numbers.length > 0 && !isLoose));
  const fits = width > 1 && regular.length >= rows.length * (isBacked ? 0.3 : 0.8);
  const leavesMarks = /^"|[,;]$/.test(filled[0]!);
  // Numbers alone may stand just one space apart further down, where they grow longer.
  const areBare = numeric.length === width && !lines.some(({ cells }) => String(cells).includes(' '));
  const holds = fits && !leavesMarks && (agrees || !isProse) && !(separator === '  ' && areBare);

  const isMostlyWords = separator === ' ' && 2 * numeric.length < Math.min(60, width);
  // R writes no name over its row names.
  const trust = agrees ? 2 : spare === 1 && numeric[0] === 0 ? 1.5 : isMostlyWords ? 0.3 : 1;
  const digits = numbers.join('').replace(/\D/g, '').length;
  const merit = trust * (weightOf(regular) + digits / sample.length);
  return [{ separator, numbers, digits, header, filled, agrees, isProse, holds, merit }];
}

/** The split of most merit, unless it cuts through answers or numbers. Excel declares its separator, and pandas' `,0` gives it away. */
export function proposeSeparator(text: string, doubt: Doubt): string {
  const declared = /^"?sep=(.)"?[\r\n]|^(,)0[\r\n]/.exec(text);
  if (declared) return declared[1] ?? declared[2]!;
  const sample = text.length > 40_000 ? /^[^]{20000,}\n|[^]*/.exec(text.slice(0, 40_000))![0] : text;
  const lines = sample.trim().split(/[\r\n]+/, 200);
  const isCommon = (mark: string) => 20 * lines.filter((line) => line.includes(mark)).length > lines.length;
  const tryOn = (mark: string) => (isCommon(mark) ? trySplit(sample, mark) : []);
  const splits = ['\t', ';', '|', ',', '  ', ' '].flatMap(tryOn).filter(({ holds }) => holds);
  const best = greatest(splits, ({ merit }) => merit);
  if (!best) return '';
  const { separator, agrees, header, digits } = best;
  const ask = (cell: string, rival: string): string => {
    const answers = { 'One value': { separator: rival }, 'Separate values': { separator } };
    doubt(`Is ${quote(cell)} one value, or more than one?`, answers);
    return rival;
  };
  if (best.isProse && separator === ' ') return ask(best.filled.join(' '), '');
  // A comma or a space may cut through what another split reads as numbers, such as 172,5, 1 200 or - 5.
  const cutIn = ({ numbers }: Split) => numbers.find((cell) => cell.includes(separator));
  const rivals = /[, ]/.test(separator) ? [...['', ', '].flatMap(tryOn), ...splits] : [];
  const rival = rivals.find((other) => cutIn(other) && other.digits >= 0.8 * digits);
  // A header that agrees settles it, unless it may be one name, such as "height, cm".
  const mayBeOneName = lines[0]!.includes(separator === ',' ? ', ' : ' ');
  if (!rival || (agrees && header!.cells.some(isWord) && !mayBeOneName)) return separator;
  const gainsNothing = rival.numbers.length >= best.numbers.length && !cutIn(rival)!.startsWith('- ');
  const isSure = gainsNothing || rival.digits > digits || (rival.agrees && !agrees);
  return isSure ? rival.separator : ask(cutIn(rival)!, rival.separator);
}

/** One line of values is a list, unless it is a file's header. Uneven lines of numbers, or a few long ones, raise a doubt. */
export function proposeArrangement(grid: Grid, isFile: boolean, doubt: Doubt): Layout['arrangement'] {
  const written = firstRows(grid, grid.length > 8 && grid.row(0).length > 100 ? 0 : 200);
  const rows = written.map(withoutBlankEnd);
  const count = rows.length;
  const last = rows.at(-1) ?? [];
  const isHeader = isFile && distinctCount(last.filter((cell) => isWord(cell) && cell[1])) === last.length;
  if (last.length > 1 && (count === 1 ? !isHeader : count === 2 && rows[0]!.length === 1)) return 'list';
  const ask = (question: string, label: string, arrangement: Layout['arrangement']): void =>
    doubt(question, { [label]: { arrangement }, 'Each line is a row of a table': { arrangement: 'table' } });
  const isUneven = [written, rows].every((all) => distinctCount(all.map(({ length }) => length)) > 1);
  if (isUneven && rows.flat().every((cell) => isNumber(cell) || !cell))
    ask('The lines hold different numbers of values. Are they one list, or a table?', 'One list', 'list');
  const named = rows.filter(
    (cells) => cells[1] && cells.length > count + 1 && cells.findLastIndex(isWord) === 0,
  );
  // A line of words is just how a header looks, so with one it takes longer lines to raise a doubt.
  if (count > 1 && count <= 8 && named.length >= (rows.every((cells) => cells[2 * count + 1]) ? 1 : count))
    ask(`Is ${quote(named[0]![0]!)} a variable, with its values beside it?`, 'A variable', 'sideways');
  return 'table';
}
