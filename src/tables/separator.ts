import { sum } from 'd3-array';
import { quote } from '../scenario/refusal';
import { folded, isNumber, isWord } from './cells';
import { firstRows, usualWidth } from './grid';
import { Ambiguity } from './reading';
import { textGrid } from './textGrid';

// Finds what separates the cells of a text, by trying each candidate on its first lines.

const SAMPLE_LENGTH = 50_000;
const SAMPLE_ROWS = 200;

interface Trial {
  readonly separator: string;
  readonly rows: readonly string[][];
  readonly width: number;
  /** The rows that have that width. */
  readonly regular: readonly string[][];
  readonly numbers: number;
}

/** A separator splits a text if it splits most of the rows that hold numbers, or else most of all rows. */
function trial(sample: string, separator: string): Trial {
  const rows = firstRows(textGrid(sample, separator), SAMPLE_ROWS);
  const split = rows.filter((cells) => cells.length > 1);
  const amongOthers = split.filter((cells) => cells.some(isNumber)).length;
  const alone = rows.filter((cells) => cells.length === 1 && isNumber(cells[0]!)).length;
  // The wrong separator leaves the quotes around cells unmatched.
  const cutsQuotes = 2 * split.filter(([first]) => first!.startsWith('"')).length > split.length;
  const splits = !cutsQuotes && amongOthers >= alone && (amongOthers > 1 || 2 * split.length >= rows.length);
  const width = splits ? usualWidth(split.map(({ length }) => length)) : 1;
  const regular = rows.filter((cells) => cells.length === width);
  return { separator, rows, width, regular, numbers: sum(rows, (cells) => cells.filter(isNumber).length) };
}

/** The earliest candidate that splits the text, unless a later one gives both more regular rows and more numbers. */
function best(trials: readonly Trial[]): Trial | undefined {
  const isBetter = (later: Trial, earlier: Trial): boolean =>
    later.regular.length > earlier.regular.length &&
    (later.numbers > earlier.numbers || earlier.numbers === 0);
  const splitting = trials.filter(({ width }) => width > 1);
  return splitting[0] && splitting.reduce((earlier, later) => (isBetter(later, earlier) ? later : earlier));
}

function firstNumberRow({ rows }: Trial): number {
  return rows.findIndex((cells) => cells.some(isNumber));
}

function countsRows({ regular }: Trial): boolean {
  const firsts = regular.map(([first]) => Number(first));
  return firsts[0]! <= 1 && firsts.every((first, index) => first === firsts[0]! + index);
}

/** Single spaces also stand inside names, such as New York or Group 1. */
function separatesAtSpace({ rows, width, regular, numbers }: Trial): boolean {
  if (rows.length === 1) return true;
  if (numbers === 0)
    return (
      regular.length === rows.length &&
      rows
        .slice(1)
        .flat()
        .every((word) => word.length === 1)
    );
  const firsts = regular.map(([first]) => folded(first!));
  const repeatsAWord = firsts.every(isWord) && new Set(firsts).size < firsts.length;
  return !(rows[0]!.length === 1 && width === 2 && repeatsAWord);
}

/** Columns that are aligned with two spaces or more keep their names whole, unless that hides numbers. */
function bestSpacing(wide: Trial, narrow: Trial): Trial | undefined {
  if (narrow.width < 2 || !separatesAtSpace(narrow)) return wide.width > 1 ? wide : undefined;
  if (wide.width < 2) return narrow;
  const isAsRegular = narrow.regular.length >= wide.regular.length;
  return isAsRegular && narrow.numbers > wide.numbers ? narrow : wide;
}

/** Whether `split` cuts through what `whole` reads as numbers, such as 172,5 or 1 200, and through nothing else. */
function cutsNumbers(split: Trial, whole: Trial): boolean {
  const cut = whole.rows
    .slice(Math.max(0, firstNumberRow(whole)))
    .flat()
    .filter((cell) => cell.includes(split.separator) && /\d/.test(cell));
  return cut.length > 0 && cut.filter(isNumber).length >= 0.8 * cut.length;
}

/** Which of the two is meant, where the header or rows of uneven length tell. */
function evident(split: Trial, whole: Trial): Trial | undefined {
  const headerRow = firstNumberRow(whole) - 1;
  const [header, wholeHeader] = [split.rows[headerRow], whole.rows[headerRow]];
  const isUneven = split.rows.some((cells) => cells.some(isNumber) && cells.length !== split.width);
  if (header?.length === split.width) {
    // "height, cm" over 172,5 may be one name, and so may "net pay" over 1 200.
    const mayBeOneName =
      wholeHeader?.length === whole.width && wholeHeader.some((name) => /, |^[^,]* [^,]*$/.test(name));
    if (!mayBeOneName) return split;
    return isUneven ? whole : undefined;
  }
  // A header that is one cell short may stand over row names, as R writes them.
  const isHeaderOfWhole = header !== undefined && !countsRows(split);
  return isUneven || isHeaderOfWhole || (whole.width > 1 && split.numbers <= whole.numbers)
    ? whole
    : undefined;
}

function ask(split: Trial, whole: Trial): never {
  const isCut = (cell: string): boolean => cell.includes(split.separator) && isNumber(cell);
  const row = whole.rows.findIndex((cells) => cells.some(isCut));
  const example = whole.rows[row]!.find(isCut)!;
  const shown = (cells: readonly string[]): string => cells.slice(0, 4).map(quote).join(' and ');
  throw new Ambiguity({
    text: `Is ${quote(example)} one number, or more than one?`,
    answers: [
      {
        label: `One number: ${shown(whole.rows[row]!)}`,
        choices: { separator: whole.separator },
      },
      { label: `Separate values: ${shown(split.rows[row] ?? [])}`, choices: { separator: split.separator } },
    ],
  });
}

function askAboutDashes({ rows }: Trial): never {
  throw new Ambiguity({
    text: `Is the dash in ${quote(rows[0]![0]!)} a bullet, or a minus sign?`,
    answers: [
      { label: 'A bullet', choices: { separator: ' ' } },
      { label: 'A minus sign', choices: { separator: '' } },
    ],
  });
}

export function findSeparator(text: string): string {
  const declared = /^"?sep=(.)"?[\r\n]/.exec(text);
  if (declared) return declared[1]!;
  // pandas' header over an index and a column with no name would pass for the number ,0.
  if (/^,0[\r\n]/.test(text)) return ',';
  const cut = text.slice(0, SAMPLE_LENGTH);
  const lastBreak = Math.max(cut.lastIndexOf('\n'), cut.lastIndexOf('\r'));
  const sample = cut.length < text.length && lastBreak > 0 ? cut.slice(0, lastBreak) : cut;
  const tryOn = (separator: string): Trial => trial(sample, separator);

  const marked = best(['\t', ';', '|', ','].map(tryOn));
  if (marked && marked.separator !== ',') return marked.separator;
  const [single, spaces] = [tryOn(''), bestSpacing(tryOn('  '), tryOn(' '))];
  const settle = (split: Trial, whole: Trial): string =>
    (evident(split, whole) ?? ask(split, whole)).separator;
  if (marked) {
    const whole = [single, tryOn(', '), spaces].find((rival) => rival && cutsNumbers(marked, rival));
    if (whole) return settle(marked, whole);
    return best(spaces?.separator === '  ' ? [marked, spaces] : [marked])!.separator;
  }
  if (!spaces) return '';
  if (!cutsNumbers(spaces, single)) return spaces.separator;
  if (spaces.rows.length > 1 && spaces.rows.every(([first]) => first === '-')) askAboutDashes(single);
  // In "5 %" and "5 €", the second part is no value of its own.
  return spaces.regular.some((cells) => cells.some(isNumber) && !cells.every(isNumber))
    ? ''
    : settle(spaces, single);
}
