import { greatest, max, range, sum } from 'd3-array';
import { areNumbers, distinctCount, isNumber, isWord } from '../cells';
import { usualWidth, withoutBlankEnd, type Grid } from '../grid';
import type { Choices, Doubt } from '../layout';
import { columnIn, cutBefore, isComment, probe, type Line } from './lines';
import { statisticNamed } from './statistics';

const isSummary = ({ cells }: Line): boolean => cells.slice(0, 2).some(statisticNamed);
const patternOf = (line: Line): string => String(isSummary(line) || line.filled.map(isNumber));
const weightOf = ({ filled }: Line): number =>
  Math.min(3, filled.length) + (filled.every(isNumber) ? 8 : filled.some(isNumber) ? 2 : 0);

/** What a row of the table looks like, going by the lower two thirds of the heaviest paragraph of like rows. */
function shapeOf(all: Line[], mostParagraphs: number) {
  const plain = all.filter((line) => !isComment(line));
  const paragraphs = cutBefore(
    plain,
    (line, above) => line.isAfterBlank && patternOf(line) !== patternOf(above),
  )
    .map((lines) => lines.filter((line) => !isSummary(line)))
    .filter(({ length }) => length > 2);
  const heaviest = greatest(paragraphs.slice(0, mostParagraphs), (lines) => sum(lines, weightOf)) ?? all;
  const lower = heaviest.slice(Math.max(Number(heaviest.length > 1), Math.floor(heaviest.length / 3)));
  const withNumbers = lower.filter(({ cells }) => cells.some(isNumber));
  const body = 3 * withNumbers.length >= lower.length ? withNumbers : lower;
  const width = usualWidth(body.map(({ length }) => length));
  const fullness = usualWidth(body.map(({ filled }) => filled.length));
  const numeric = range(Math.min(60, width)).filter((column) => areNumbers(columnIn(body, column)));
  const count = ({ cells }: Line, test: typeof isWord) => sum(numeric, (at) => +test(cells[at] ?? ''));
  const isFull = ({ filled }: Line): boolean => 2 * filled.length > fullness;
  const hasNames = (line: Line): boolean => count(line, isWord) > count(line, isNumber);
  const hasValues = (line: Line): boolean =>
    !numeric.length || (count(line, isNumber) > 0 && !hasNames(line));
  return { body, width, numeric, isFull, hasNames, hasValues };
}
export type Block = ReturnType<typeof shapeOf> & { lines: Line[] };

/** The table is the longest block of rows of like shape. A header of its own starts another. */
export function findBlock(grid: Grid, { headerRows: [chosenHeader] = [] }: Choices, doubt: Doubt): Block {
  const all = probe(grid, chosenHeader ?? 0);
  const shape = shapeOf(all, chosenHeader === undefined ? Infinity : 1);
  const { body, width, numeric, isFull, hasNames, hasValues } = shape;
  const isTypical = (line: Line): boolean => hasValues(line) && isFull(line);
  const isNew = (cell: string, column: number): boolean =>
    columnIn(all, column).filter((other) => other === cell).length === 1 &&
    2 * distinctCount(columnIn(body, column)) <= body.length;
  const isHeader = (line: Line): boolean =>
    isFull(line) &&
    (numeric.length > 0 ? hasNames(line) : width > 1 && line.cells.filter(isNew).length > +(width > 2));
  const [top = [], firstTypical] = [all.find(isHeader)?.cells, all.find(isTypical)?.row ?? 0];
  const resemblesTop = ({ cells, row }: Line): boolean =>
    row > firstTypical && cells[0] === top[0] && String(cells) !== String(top);
  // A block ends with its last paragraph that has a typical row, less any notes of one cell.
  const isNote = (line: Line): boolean =>
    width > 1 && line.filled.length < 2 && (numeric.length > 0 ? !hasValues(line) : line.length < width);
  const blocks = cutBefore(all, (line) => (line.isAfterBlank || resemblesTop(line)) && isHeader(line)).map(
    (lines) => {
      const last = cutBefore(lines, (line) => line.isAfterBlank).findLast((part) => part.some(isTypical));
      return lines.slice(0, lines.indexOf(last?.findLast((line) => !isNote(line)) ?? lines.at(-1)!) + 1);
    },
  );
  const main = blocks.findLast(([first]) => first!.row <= body[0]!.row)!;
  const isRival = ([first, ...rest]: Line[]): boolean =>
    !isSummary(first!) &&
    rest.filter((line) => isTypical(line) && line.length === width && !isSummary(line)).length >=
      (first!.row > main[0]!.row ? 1 : Math.max(3, main.length / 3));
  const tables = blocks.filter((lines) => lines === main || isRival(lines));
  const span = (lines: Line[]): Choices => {
    const header = lines.slice(0, 5).find(isHeader);
    return { headerRows: header ? [header.row] : [], lastRow: lines.at(-1)!.row };
  };
  if (tables.length > 1 && chosenHeader === undefined)
    doubt('There seems to be more than one table. Which is meant?', {
      ...Object.fromEntries(tables.slice(0, 5).map((lines) => [`From ${lines[0]!.place}`, span(lines)])),
      'All of them as one': span(tables.flat()),
    });
  const filledWidth = max(main, ({ length, cells }) =>
    length > 60 ? length : withoutBlankEnd(cells).length,
  )!;
  return { ...shape, lines: main, width: Math.max(1, Math.min(width, filledWidth)) };
}
