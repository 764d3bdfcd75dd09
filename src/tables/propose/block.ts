import { greatest, max, range, sum } from 'd3-array';
import { areNumbers, distinctCount, isNumber, isWord } from '../cells';
import { usualWidth, withoutBlankEnd, type Grid } from '../grid';
import type { Choices, Doubt } from '../layout';
import { columnIn, cutBefore, filledIn, isComment, placeOf, probe, type Line } from '../lines';
import { statisticNamed } from '../statistics';

const isSummary = ({ cells }: Line): boolean => cells.slice(0, 2).some(statisticNamed);
const paragraphsOf = (lines: readonly Line[]): Line[][] => cutBefore(lines, (line) => line.isAfterBlank);

function weightOf(line: Line): number {
  const [cells, numbers] = [filledIn(line).length, line.cells.filter(isNumber).length];
  return isSummary(line) ? 0 : Math.min(3, cells) + (numbers === cells ? 8 : numbers > 0 ? 2 : 0);
}

/** What a row of the table looks like, going by the lower part of its heaviest paragraph. */
function shapeOf(paragraph: readonly Line[]) {
  const plain = paragraph.filter((line, at) => at < 3 || !isSummary(line));
  const lower = plain.slice(plain.length > 1 ? Math.max(1, Math.floor(plain.length / 3)) : 0);
  const withNumbers = lower.filter(({ cells }) => cells.some(isNumber));
  const body = 3 * withNumbers.length >= lower.length ? withNumbers : lower;
  const width = usualWidth(body.map(({ length }) => length));
  const numeric = range(Math.min(60, width)).filter((column) => areNumbers(columnIn(body, column)));
  const fullness = usualWidth(body.map((line) => filledIn(line).length));
  const countIn = ({ cells }: Line, test: typeof isWord): number =>
    sum(numeric, (at) => +test(cells[at] ?? ''));
  const isFull = (line: Line): boolean => 2 * filledIn(line).length > fullness;
  const hasNames = (line: Line): boolean => countIn(line, isWord) > countIn(line, isNumber);
  const hasValues = (line: Line): boolean =>
    !numeric.length || (countIn(line, isNumber) > 0 && !hasNames(line));
  return { body, width, numeric, isFull, hasNames, hasValues };
}
export type Block = ReturnType<typeof shapeOf> & { lines: Line[]; lastRow: number };

/** The table is the longest block of rows of like shape. A header of its own starts another. */
export function findBlock(grid: Grid, { headerRows: [chosenHeader] = [] }: Choices, doubt: Doubt): Block {
  const all = probe(grid, chosenHeader ?? 0);
  const uncommented = all.filter((line) => !isComment(line));
  const patternOf = (line: Line): string => String(filledIn(line).map(isNumber));
  const paragraphs = cutBefore(
    uncommented,
    (line, previous) => line.isAfterBlank && (patternOf(line) !== patternOf(previous) || isSummary(line)),
  ).filter(({ length }) => length > 2);
  const heaviest = greatest(paragraphs.slice(0, chosenHeader === undefined ? Infinity : 1), (lines) =>
    sum(lines, weightOf),
  );
  const shape = shapeOf(heaviest ?? all);
  const { body, width, numeric, isFull, hasNames, hasValues } = shape;
  const isTypical = (line: Line): boolean => hasValues(line) && isFull(line);
  const isNew = (cell: string, column: number): boolean =>
    columnIn(all, column).filter((other) => other === cell).length === 1 &&
    2 * distinctCount(columnIn(body, column)) <= body.length;
  const isHeader = (line: Line): boolean =>
    isFull(line) &&
    (numeric.length > 0
      ? hasNames(line)
      : line.cells.filter(isNew).length > Math.min(1, width - 2) && width > 1);
  const [top, firstTypical] = [all.find(isHeader), all.find(isTypical)?.row ?? 0];
  const resemblesTop = ({ cells, row }: Line): boolean =>
    width > 1 && row > firstTypical && cells[0] === top?.cells[0] && String(cells) !== String(top!.cells);
  const blocks = cutBefore(all, (line) => (line.isAfterBlank || resemblesTop(line)) && isHeader(line));

  // What follows a blank line must have a typical row, and a note at the end has just one cell.
  const isNote = (line: Line): boolean =>
    width > 1 && filledIn(line).length < 2 && (numeric.length > 0 ? !hasValues(line) : line.length < width);
  const endOf = (lines: Line[]): number =>
    (
      (paragraphsOf(lines).findLast((part) => part.some(isTypical)) ?? lines).findLast(
        (line) => !isNote(line),
      ) ?? lines.at(-1)!
    ).row;
  const main = blocks.find((lines) => lines.includes(body[0]!))!;
  const isRival = (lines: Line[]): boolean =>
    !isSummary(lines[0]!) &&
    lines.filter((line) => isTypical(line) && line.length === width && !isSummary(line)).length >=
      (lines[0]!.row > main[0]!.row ? 1 : Math.max(3, main.length / 3));
  const tables = blocks.filter((lines) => lines === main || isRival(lines));
  const span = (first: Line[], last = first): Choices => ({
    headerRows: first
      .slice(0, 5)
      .filter(isHeader)
      .slice(0, 1)
      .map(({ row }) => row),
    lastRow: endOf(last),
  });
  if (tables.length > 1 && chosenHeader === undefined)
    doubt('There seems to be more than one table. Which is meant?', [
      ...tables.slice(0, 5).map((lines) => [`From ${placeOf(grid, lines[0]!)}`, span(lines)] as const),
      ['All of them as one', span(tables[0]!, tables.at(-1))],
    ]);
  const lastRow = endOf(main);
  const lines = main.filter(({ row }) => row <= lastRow);
  const filledWidth = max(lines, ({ length, cells }) =>
    length > 60 ? length : withoutBlankEnd(cells).length,
  )!;
  return { ...shape, lines, lastRow, width: Math.max(1, Math.min(width, filledWidth)) };
}
