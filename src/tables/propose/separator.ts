import { maxIndex, sum } from 'd3-array';
import { quote } from '../../scenario/refusal';
import { areNumbers, distinctCount, isNumber, isWord } from '../cells';
import { firstRows, withoutBlankEnd, type Grid } from '../grid';
import type { Doubt, Layout } from '../layout';
import { headerCells } from '../table';
import { textGrid } from '../textGrid';

const [DISAGREES, NEUTRAL, AGREES] = [0, 1, 2];

/** Splits the start of a text, and measures the longest run of rows of one width. Rows of numbers weigh most. */
function trySplit(sample: string, separator: string) {
  const all = firstRows(textGrid(sample, separator), 300);
  const runs: number[] = [];
  for (const [row, cells] of all.entries()) {
    const weight = cells[0]!.startsWith('#')
      ? 0
      : withoutBlankEnd(cells).every(isNumber)
        ? 6
        : cells.some(isNumber)
          ? 3
          : 1;
    runs.push(weight + (cells.length === all[row - 1]?.length ? runs[row - 1]! : 0));
  }
  const runEnd = all[maxIndex(runs)] ?? [];
  const [width, isBare] = [runEnd.length, withoutBlankEnd(runEnd).every(isNumber)];
  const regular = all.filter((cells) => cells.length === width && !cells[0]!.startsWith('#'));
  const rows = all.slice(all.indexOf(regular[0]!));
  const numbers = sum(regular, (cells) => cells.filter(isNumber).length);
  const isData = (cells: string[]): boolean =>
    cells.some(isNumber) && !cells.some((cell, at) => isWord(cell) && isNumber(runEnd[at]!));
  const above = all[all.indexOf(regular.find(isData) ?? regular[0]!) - 1];
  const named = above ? headerCells(separator, above).length : numbers === 0 ? width : undefined;
  const hasRowNames =
    named === width - 1 && distinctCount(regular.map(([first]) => first)) === regular.length;
  const agreement = named === width ? AGREES : named === undefined || hasRowNames ? NEUTRAL : DISAGREES;
  const isSpace = separator.startsWith(' ');
  const fit = (isSpace ? regular : rows.filter(({ length }) => length > 1)).length / rows.length;
  // Single spaces, and commas before a space, also stand inside answers such as "18 to 24" and "Yes, always".
  const mayBeProse = (separator === ' ' || (separator === ',' && !/,\S/.test(sample))) && !isBare;
  const recurs = distinctCount(rows.map(String)) <= 0.75 * rows.length;
  const isProse = mayBeProse && all.length > 1 && (recurs || numbers === 0) && !sample.startsWith('"');
  const cutsQuotes = 2 * regular.filter(([first]) => first!.startsWith('"')).length > regular.length;
  const isFirm = !mayBeProse && (isBare || (runEnd.some(isNumber) && Math.max(...runs) > 8));
  const holds = width > 1 && !cutsQuotes && (isFirm || fit >= (agreement === AGREES && !isProse ? 0.5 : 0.8));
  const isDoubtful = isProse && (separator === ' ' || numbers > 0) && /\p{L}{2}/u.test(String(rows.slice(1)));
  const isRuledOut = isProse && agreement < (numbers > 0 ? NEUTRAL : AGREES);
  return {
    separator,
    all,
    regular,
    width,
    numbers,
    above,
    isBare,
    agreement,
    isDoubtful,
    holds: holds && !isRuledOut,
  };
}
type Split = ReturnType<typeof trySplit>;

/** A later candidate must do as well in every way and far better in one. Spaces never overrule a mark but the tab. */
function better(earlier: Split, later: Split): Split {
  const gainOf = (before: number, after: number): number =>
    after > before && (later.isBare || after >= 1.5 * before) ? 1 : -Number(after < before);
  const gains = [
    gainOf(earlier.regular.length, later.regular.length),
    gainOf(earlier.numbers, later.numbers),
  ];
  if (earlier.numbers > 0 || later.separator !== '  ') gains.push(later.agreement - earlier.agreement);
  const isFarTidier =
    (earlier.agreement !== AGREES || later.regular.length >= later.all.length - 1) &&
    later.numbers > 0 &&
    gains[0]! > 0;
  const isBetter = isFarTidier || (gains.every((gain) => gain >= 0) && gains.some((gain) => gain > 0));
  return isBetter && (later.separator !== ' ' || earlier.separator.trim() === '') ? later : earlier;
}

export function proposeSeparator(text: string, doubt: Doubt): string {
  const declared = /^"?sep=(.)"?[\r\n]|^(,)0[\r\n]/.exec(text);
  if (declared) return declared[1] ?? declared[2]!;
  const lastBreak = Math.max(text.lastIndexOf('\n', 50_000), text.lastIndexOf('\r', 50_000));
  const sample = text.slice(0, text.length > 50_000 && lastBreak > 25_000 ? lastBreak : 50_000);
  const tryOn = (mark: string): Split[] => (sample.includes(mark[0] ?? '') ? [trySplit(sample, mark)] : []);
  const splits = ['\t', ';', '|', ',', '  ', ' '].flatMap(tryOn).filter(({ holds }) => holds);
  if (splits.length === 0) return '';
  const split = splits.reduce(better);
  const { separator, regular, width, agreement } = split;
  const choose = (question: string, whole: string, apart: string, rival = ''): string => {
    doubt(question, [
      [whole, { separator: rival }],
      [apart, { separator }],
    ]);
    return rival;
  };
  if (split.isDoubtful && !(separator === ',' && agreement === AGREES))
    return choose(`Is ${quote(regular.at(-1)!.join(' '))} one value, or several?`, 'One value', 'Several');
  if (regular.length > 1 && regular.every(([first]) => first === '-') && separator === ' ')
    return choose(`Is the dash in ${quote(regular[0]!.join(' '))} a minus sign?`, 'A minus sign', 'A bullet');

  if (
    agreement === AGREES &&
    separator[0] !== ' ' &&
    !split.above?.join().includes(' ') &&
    !sample.includes(', ')
  )
    return separator;

  // The split may cut through what a rival reads as numbers, such as 172,5 or 1 200.
  const cutIn = (rival: Split): string[] =>
    rival.regular
      .flat()
      .filter((cell) => separator !== '\t' && cell.includes(separator) && /^\P{L}*\d/u.test(cell));
  const whole = [...['', ', '].flatMap(tryOn), ...splits.filter((other) => other.separator[0] === ' ')].find(
    (rival) => cutIn(rival).filter(isNumber).length >= Math.max(1, 0.8 * cutIn(rival).length),
  );
  if (!whole || (agreement === AGREES && !whole.above?.some((name) => /, |^[^,]* [^,]*$/.test(name))))
    return separator;
  const isUneven = split.all.some((cells) => cells.some(isNumber) && cells.length !== width);
  const countsRows = regular
    .filter(([first]) => isNumber(first!))
    .every(([first], row) => [row, row + 1].includes(Number(first)));
  const hasOwnHeader = whole.agreement === AGREES && agreement !== AGREES && !countsRows;
  const gainsNothing = split.numbers <= whole.numbers && (whole.width > 1 || separator[0] === ' ');
  if (isUneven || hasOwnHeader || gainsNothing) return whole.separator;
  const question = `Is ${quote(cutIn(whole).find(isNumber)!)} one number, or more than one?`;
  return choose(question, 'One number', 'Separate values', whole.separator);
}

/** One line of values is a list, unless it is a file's header. Uneven lines of numbers, or a few long ones, raise a doubt. */
export function proposeArrangement(grid: Grid, isFile: boolean, doubt: Doubt): Layout['arrangement'] {
  const written = firstRows(grid, grid.length > 8 && grid.row(0).length > 100 ? 0 : 200);
  const rows = written.map(withoutBlankEnd);
  const [first = [], last = []] = [rows[0], rows.at(-1)];
  if (
    isFile &&
    rows.length === 1 &&
    distinctCount(first.filter((cell) => isWord(cell) && cell.length > 1)) === first.length
  )
    return 'table';
  if (last.length > 1 && (rows.length === 1 || (rows.length === 2 && first.length === 1))) return 'list';
  const isUneven = [written, rows].every((all) => distinctCount(all.map(({ length }) => length)) > 1);
  if (isUneven && rows.every((cells) => cells.every((cell) => isNumber(cell) || !cell))) {
    const question = 'The lines hold different numbers of values. Are they one list, or the rows of a table?';
    doubt(question, [
      ['One list', { arrangement: 'list' }],
      ['A table', { arrangement: 'table' }],
    ]);
  }
  const isVariable = ([name = '', ...values]: string[]): boolean =>
    isWord(name) && values.length > rows.length && areNumbers(values) && !values.some(isWord);
  // A line of words is just how a header looks, so with one it takes longer lines to raise a doubt.
  const areLong = rows.every(({ length }) => length > 2 * rows.length + 1);
  if (rows.length > 1 && rows.length <= 8 && (areLong ? rows.some(isVariable) : rows.every(isVariable))) {
    const question = `Is ${quote(rows.find(isVariable)![0]!)} a variable, with its values beside it, or one observation?`;
    doubt(question, [
      ['A variable', { arrangement: 'sideways' }],
      ['One observation', { arrangement: 'table' }],
    ]);
  }
  return 'table';
}
