import { sum } from 'd3-array';
import { quote } from '../scenario/refusal';
import { folded, isMissing, isNumber, isWord } from './cells';
import { asList, firstRows, usualWidth, withoutBlankEnd, type Grid } from './grid';
import { Ambiguity, type Choices } from './reading';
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

function trial(sample: string, separator: string): Trial {
  const rows = firstRows(textGrid(sample, separator), SAMPLE_ROWS);
  const split = rows.filter((cells) => cells.length > 1);
  const withNumbers = rows.filter((cells) => cells.some(isNumber));
  // Titles and notes can outnumber the rows of a short table, so the rows with numbers are heard too.
  const isSplit = [rows, withNumbers].some(
    (heard) => heard.length > 0 && 2 * heard.filter((cells) => cells.length > 1).length >= heard.length,
  );
  const numbersAlone = rows.filter((cells) => cells.length === 1 && isNumber(cells[0]!)).length;
  const splitNumbers = withNumbers.length - numbersAlone;
  const isTable = isSplit && splitNumbers >= numbersAlone && split.at(-1) !== undefined;
  const width =
    isTable && (2 * split.length >= rows.length || splitNumbers > 1)
      ? usualWidth(split.map(({ length }) => length))
      : 1;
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

/** The last row of words above the first number. */
function headerOf({ rows }: Trial): string[] | undefined {
  return rows[rows.findIndex((cells) => cells.some(isNumber)) - 1];
}

function countsRows({ regular }: Trial): boolean {
  const firsts = regular.map(([first]) => Number(first));
  return firsts[0]! <= 1 && firsts.every((first, index) => first === firsts[0]! + index);
}

/** Spaces also stand inside names, such as New York or Group 1. */
function spacesSeparate({ separator, rows, width, regular, numbers }: Trial): boolean {
  const words = rows.flat();
  if (rows.length === 1 || separator === '  ') return true;
  if (numbers === 0)
    return regular.length === rows.length && words.every((word, i) => i < width || word.length === 1);
  const [header, firsts] = [rows[0]!, regular.map(([first]) => folded(first!))];
  return !(
    header.length === 1 &&
    width === 2 &&
    regular.every(([first]) => isWord(first!)) &&
    new Set(firsts).size < firsts.length
  );
}

/** Whether `split` cuts through what `whole` reads as numbers, such as 172,5 or 1 200, and through nothing else. */
function cutsNumbers(split: Trial, whole: Trial): boolean {
  const start = whole.rows.findIndex((cells) => cells.some(isNumber));
  const cut = whole.rows
    .slice(Math.max(0, start))
    .flat()
    .filter((cell) => cell.includes(split.separator) && /\d/.test(cell));
  return cut.length > 0 && cut.filter(isNumber).length >= 0.8 * cut.length;
}

/** The header, or rows of uneven length, may settle which is meant. Otherwise the user is asked. */
function settle(split: Trial, whole: Trial): Trial {
  const header = headerOf(split);
  const body = split.rows.filter((cells) => cells.some(isNumber));
  const isUneven = body.some((cells) => cells.length !== split.width);
  const wholeHeader = headerOf(whole);
  if (header?.length === split.width) {
    // "height, cm" over 172,5 is one name, and so is "net pay" over 1 200.
    const mayBeOneName =
      wholeHeader?.length === whole.width && wholeHeader.some((name) => /, |^[^,]* [^,]*$/.test(name));
    if (!mayBeOneName) return split;
    if (isUneven) return whole;
  } else if (
    isUneven ||
    (header && !countsRows(split)) ||
    (split.numbers <= whole.numbers && whole.width > 1)
  )
    return whole;

  const row = body[0]!;
  const example = whole.rows.flat().find((cell) => cell.includes(split.separator) && isNumber(cell))!;
  const shown = (cells: readonly string[]): string => cells.slice(0, 4).map(quote).join(' and ');
  throw new Ambiguity({
    text: `Is ${quote(example)} one number, or more than one?`,
    answers: [
      {
        label: `One number: ${shown(whole.rows[split.rows.indexOf(row)] ?? [example])}`,
        choices: { separator: whole.separator },
      },
      { label: `Separate values: ${shown(row)}`, choices: { separator: split.separator } },
    ],
  });
}

function findSeparator(text: string): string {
  const declared = /^"?sep=(.)"?[\r\n]/.exec(text);
  if (declared) return declared[1]!;
  const cut = text.slice(0, SAMPLE_LENGTH);
  const lastBreak = Math.max(cut.lastIndexOf('\n'), cut.lastIndexOf('\r'));
  const sample = cut.length < text.length && lastBreak > 0 ? cut.slice(0, lastBreak) : cut;
  const tryOn = (separator: string): Trial => trial(sample, separator);

  const marked = best(['\t', ';', '|', ','].map(tryOn));
  if (marked && marked.separator !== ',') return marked.separator;
  const [single, spaces] = [tryOn(''), best(['  ', ' '].map(tryOn).filter(spacesSeparate))];
  if (marked) {
    const rivals = [single, tryOn(', '), spaces];
    const whole = rivals.find((rival) => rival && cutsNumbers(marked, rival));
    if (whole) return settle(marked, whole).separator;
    return best(spaces && marked.regular.length < spaces.regular.length - 1 ? [marked, spaces] : [marked])!
      .separator;
  }
  if (!spaces) return '';
  if (!cutsNumbers(spaces, single)) return spaces.separator;
  // In "5 %" and "5 €", the second part is no value of its own.
  return spaces.regular.some((cells) => cells.some(isNumber) && !cells.every(isNumber))
    ? ''
    : settle(spaces, single).separator;
}

/** One line of values is a list. Lines of bare numbers that end unevenly could be a list or a table. */
function isList(grid: Grid): boolean {
  const rows = firstRows(grid, SAMPLE_ROWS).map(withoutBlankEnd);
  const [first = [], last = []] = [rows[0], rows.at(-1)];
  if (first[0] === '[1]') return true;
  if (last.length > 1 && rows.slice(0, -1).every((cells) => cells.length === 1) && rows.length <= 2)
    return true;
  const isBare = rows.every((cells) => cells.every((cell) => isNumber(cell) || isMissing(cell)));
  const widths = new Set(firstRows(grid, SAMPLE_ROWS).map(({ length }) => length));
  if (!isBare || widths.size < 2) return false;
  throw new Ambiguity({
    text: 'The lines hold different numbers of values. Are they one list, or the rows of a table?',
    answers: [
      { label: 'One list of values', choices: { isList: true } },
      { label: 'A table with columns', choices: { isList: false } },
    ],
  });
}

/** Takes off what Python and R put around a list, and spaces out a run of flips such as HTTH. */
function unwrapped(text: string): string {
  if (text.length > SAMPLE_LENGTH) return text;
  const tidy = text.trim();
  if (/^[HT]{2,}$/i.test(tidy)) return tidy.split('').join(' ');
  return (
    /^(?:c\(|(?:np\.)?array\(\[|\[)([^[\]()]*)(?:\]\)?|\))$/
      .exec(tidy)?.[1]
      ?.replace(/\s+/g, ' ')
      .replaceAll("'", '"') ?? text
  );
}

export function splitText(original: string, choices: Choices): Grid {
  const text = unwrapped(original);
  const grid = textGrid(text, choices.separator ?? findSeparator(text));
  return (choices.isList ?? isList(grid)) ? asList(grid) : grid;
}
