import { extent, greatest, mean, range } from 'd3-array';
import { quote } from '../../scenario/refusal';
import { distinctCount, isMissing, isNumber, isWord, readNumber } from '../cells';
import { cellsOf, isAligned, withoutBlankEnd, type Grid } from '../grid';
import type { Choices, Doubt } from '../layout';
import { sideOf } from '../sides';
import { FILLER, headerCells, type RowLayout } from '../table';
import {
  areCopies,
  columnIn,
  isName,
  probe,
  recursIn,
  shapeOf,
  weightOf,
  type Line,
  type Shape,
} from './shape';
import { statisticsNamed } from './summaries';

type Rows = Omit<RowLayout, 'rowsLeftOut'> & { shape: Shape };

const UNIT = /^(?:[([].*[)\]]|[kcmµμn]?[mgslLVAWNJK](?:\/\w+)?[²³]?|°.|\P{L}|min|h|in|ft|lbs?|years?)$/u;
const areUnits = ({ filled }: Line): boolean => filled.every((cell) => UNIT.test(cell));
const hasFiller = ({ cells }: Line): boolean => cells.some((cell) => FILLER.test(cell));
/** A comment, or a detail such as "Room: 12". */
const isRemark = ({ isComment, cells }: Line): boolean => isComment || /: |:$/.test(cells[0]!);
const isFootnote = ({ cells }: Line) => /^(?:\*|[([]\w[)\]] |(?:source|note)s?:)|:$/i.test(cells[0]!);

/** A block starts after a blank line with new names or another width, or where the header comes again with other names. */
function blocksIn(lines: Line[]): Shape[] {
  const top = lines.find(({ filled }) => filled.length > 1 && filled.every(isWord));
  const starts = range(lines.length).filter((at) => {
    const line = lines[at]!;
    const above = lines[at - 1];
    if (!above || line.cells.slice(0, 2).some(statisticsNamed)) return !above;
    const areWords = line.filled.every(isWord);
    if (areWords && above.numbers && line.cells[0] === top?.cells[0] && !areCopies(line, top)) return true;
    if (!line.isAfterBlank) return false;
    if (line.isComment || (above.numbers && line.width !== above.width)) return true;
    // In one column of words, a new word is just a rare answer, unless a title stands above it.
    const mayBeAnswer = line.width === 1 && !above.numbers && (at > 3 || recursIn(lines.slice(at), above));
    return areWords && !mayBeAnswer && !recursIn(lines.slice(at + 1), line);
  });
  return starts.map((start, block) => shapeOf(lines.slice(start, starts[block + 1])));
}

/** With words alone, the first full row is the header, unless its words recur below, or it is the only H above Ts. */
function headerOverWords({ lines, isFull }: Shape, grid: Grid): Line | undefined {
  const [top, ...rest] = lines.filter((line) => isFull(line) && !isRemark(line));
  if (!top || grid.line(top.row) === grid.line(top.row + 1) || top.cells.every(isMissing)) return undefined;
  const isFlip = columnIn([top, ...rest], 0).every((cell) => sideOf(cell) && !cell[1] === !top.cells[0]![1]);
  // A survey's second header row may repeat some of the first, and files that were joined repeat all of it.
  const lower = top.width > 1 && rest.length > 4 ? rest.slice(1) : rest;
  const others = top.width > 2 && rest.length > 9 ? lower.filter((line) => !areCopies(line, top)) : lower;
  return isFlip || recursIn(others, top) ? undefined : top;
}

/** Whether a number of the line lies among those of its column, or off by no more than their range. */
function isInRange({ numeric, body }: Shape, { cells }: Line): boolean {
  return numeric.some((at) => {
    const [least = 0, most = 0] = extent(columnIn(body, at), (cell) => readNumber(cell));
    return Math.abs(2 * readNumber(cells[at] ?? '') - least - most) <= 3 * (most - least);
  });
}

/** Numbers name columns too: years or 0, 1, 2 over values of another kind, or any beside a blank corner. */
function isHeaderOfNumbers(shape: Shape, top: Line, rest: Line[], doubt: Doubt): boolean {
  if (!top.cells[0] && columnIn(rest, 0).every(Boolean) && !recursIn(rest, top)) return true;
  const numbers = top.cells.filter(isNumber).map(Number);
  const areYears = numbers.every((number) => Number.isInteger(number) && number >= 1800 && number < 2100);
  if (!numbers.length || !(areYears || numbers.every((number, at) => number === at))) return false;
  const values = rest.flatMap(({ cells }) => cells.filter((_, at) => isNumber(top.cells[at] ?? '')));
  const alike = mean(values, (cell) => +(areYears ? /^[12]\d{3}$/ : /^\d+$/).test(cell))!;
  if (shape.width > 1 && (areYears ? alike <= 0.2 : alike === 0 && numbers.length === shape.width))
    return true;
  const standsOut = rest.length > 4 && (alike <= 0.5 || !isInRange(shape, top));
  if (top.cells.some(isName) ? numbers.length > 1 : standsOut)
    doubt(`Is ${top.place()} data, or a header?`, {
      Data: { headerRows: [] },
      'A header': { headerRows: [top.row] },
    });
  return false;
}

/** The header is the fullest row of names above the first row whose numbers are like the rest. */
function headerOverNumbers(shape: Shape, grid: Grid, doubt: Doubt): Line | undefined {
  const { lines, numeric, width, isFull, hasNames, hasValues } = shape;
  const wide = lines.filter((line) => isFull(line) || line.filled.length === width - 1);
  const isTypical = (line: Line) =>
    !isRemark(line) && hasValues(line) && isFull(line) && isInRange(shape, line);
  const named = wide.slice(0, wide.findIndex(isTypical)).filter(hasNames);
  const meritOf = (line: Line): number => {
    const misfit = Math.abs(width - distinctCount(line.filled));
    return +numeric.some((at) => isName(line.cells[at])) - misfit - (areUnits(line) ? 0.5 : 0);
  };
  // Of equals, a title stands higher than the header, and a survey's second header row lower.
  const header = greatest(width === 1 || isAligned(grid) ? named.toReversed() : named, meritOf);
  const [top, ...rest] = wide.filter(
    (line) => line.row > (header?.row ?? -1) && !line.isComment && !hasNames(line),
  );
  // A header may lack a name for its first column. One that ends in a blank may be just a caption.
  const isWhole = header && top && header.filled.length + +!!header.cells.at(-1) >= top.filled.length;
  if (!top || rest.length < 2 || isWhole) return header;
  return isHeaderOfNumbers(shape, top, rest, doubt) ? top : header;
}

/** The cells in which a line is unlike the rows below: gaps in full columns, and new names over numbers or categories. */
function oddCells(line: Line, below: Line[]): string[] {
  return line.cells.filter((cell, at) => {
    const others = columnIn(below, at);
    if (!cell) return others.every((other) => other && !(readNumber(other) % 1));
    const areCategories = !line.numbers && 2 * distinctCount(others) <= others.length;
    return isName(cell) && (areCategories || !others.some(isName));
  });
}

/** Notes under the table have no numbers, few cells or a mark that the rows lack, and no word that the rows have. */
function isNote({ lines, body, numeric, width, isFull }: Shape, line: Line): boolean {
  if (width === 1 || line.numbers) return false;
  if (!line.filled[1] && (numeric.length > 0 || line.width < width)) return true;
  const standsOut = (numeric.length > 0 && !isFull(line)) || (isFootnote(line) && !isFootnote(body[0]!));
  return standsOut && !recursIn(lines.slice(0, lines.indexOf(line)), line);
}

/** The header rows of a block, and its first and last rows of data. */
function rowsOf(grid: Grid, shape: Shape, chosen: Choices, doubt: Doubt) {
  const { lines, numeric, width, isFull, hasValues } = shape;
  const findHeader = numeric.length ? headerOverNumbers : headerOverWords;
  const found = !chosen.headerRows && findHeader(shape, grid, doubt);
  const headerRows = [...(chosen.headerRows ?? (found ? [found.row] : []))];
  // Names that repeat or are missing are completed by the row above them.
  const above = found && distinctCount(found.filled) < width - 1 && lines[lines.indexOf(found) - 1];
  if (above && above.width === width && above.filled[1]) headerRows.unshift(above.row);
  const isData = (line: Line) => !line.isComment && (isFull(line) || (line.numbers && line.width >= width));
  const after = headerRows.at(-1) ?? (lines.find(isData) ?? lines[0]!).row - 1;
  const rest = lines.filter((line) => line.row > after && !line.isComment);
  // Under the header, a row with several odd cells is more of the header, or its units. If it has values, it is in doubt.
  for (; headerRows.length > 0 && rest.length > 2; rest.shift()) {
    const line = rest[0]!;
    const below = rest.slice(rest.length > 5 ? 3 : 1);
    const odd = oddCells(line, below);
    const isFiller = (hasFiller(line) || hasFiller(rest[1]!)) && !hasFiller(rest.at(-1)!);
    if (!isFiller && (odd.length < 2 || recursIn(below, line))) break;
    if (!isFiller && (hasValues(line) || !odd.some(Boolean)))
      doubt(`Is ${line.place()} an observation?`, {
        'No: leave it out': { firstRow: line.row + 1 },
        'Yes: keep it': { firstRow: line.row },
      });
    else if (found && !areUnits(line) && (!isAligned(grid) || line.width === found.width))
      headerRows.push(line.row);
  }
  const last = lines.findLast((line) => !isNote(shape, line)) ?? lines.at(-1)!;
  return { headerRows, firstRow: rest[0]?.row ?? grid.length, lastRow: last.row };
}

/** Asks which block is meant. A few rows of details are no rival to the `main` one, least of all above it and in another shape. */
function doubtOtherTables(grid: Grid, blocks: Shape[], main: Shape, doubt: Doubt): void {
  const tables = blocks.filter(({ width, numeric, regular }, at) => {
    const isAlike = width === main.width && String(numeric) === String(main.numeric);
    const isAbove = at < blocks.indexOf(main);
    const areFootnotes = !isAlike && !isAbove && width === 2 && String(numeric) === '0';
    if (areFootnotes && blocks[at] !== main) return false;
    const size = regular.filter((line) => line.numbers || (!main.numeric.length && line.filled[1])).length;
    return size > (isAlike && !isAbove ? 0 : Math.max(2, isAbove && !isAlike ? main.body.length / 2 : 0));
  });
  if (tables.length < 2) return;
  const spans = tables.map((block) => rowsOf(grid, block, {}, () => undefined));
  const answers = spans.map((span, at) => [`From ${tables[at]!.regular[0]!.place()}`, span] as const);
  doubt('There seems to be more than one table. Which is meant?', {
    ...Object.fromEntries(answers.slice(0, 5)),
    'All of them as one': { ...spans[0], lastRow: spans.at(-1)!.lastRow },
  });
}

/** What to change where the header has more cells than the rows below it, or fewer. */
function fitHeader(grid: Grid, shape: Shape, row: number, chosen: Choices, doubt: Doubt): Choices {
  const { body, numeric, width } = shape;
  const names = headerCells(grid.separator, cellsOf(grid.row(row)));
  const spare = width - names.length;
  if (spare === 0 || (spare < 0 && !isAligned(grid)))
    return { width: Math.max(width, withoutBlankEnd(names).length) };
  // One cell more than the header has is a unit or a blank at the end, or else one of R's row names.
  if (spare === 1 && !numeric.includes(width - 1) && distinctCount(columnIn(body, width - 1)) === 1)
    return {};
  const firsts = columnIn(body, 0).filter((cell) => !/^-?\d+\.\d/.test(cell));
  if (spare === 1 && distinctCount(firsts) === body.length) return { firstNamedColumn: 1 };
  if (!chosen.headerRows && (spare < 0 || names.length === 1)) return { headerRows: [] };
  const starts = range(Math.min(4, width)).map((at) => [`Column ${at + 1}`, { firstNamedColumn: at }]);
  if (spare > 0 && numeric.length > names.length)
    doubt(`The header is too short. Which column is ${quote(names[0]!)}?`, Object.fromEntries(starts));
  return {};
}

/** The table is the heaviest block, or the first below a header that the user has chosen. */
export function proposeRows(grid: Grid, chosen: Choices, doubt: Doubt): Rows {
  const start = chosen.headerRows && (chosen.headerRows[0] ?? chosen.firstRow);
  const end = Math.min(grid.length, (chosen.lastRow ?? Infinity) + 1);
  const lines = probe(grid, Math.min(start ?? 0, end - 1), end);
  const blocks = start !== undefined && 'lastRow' in chosen ? [shapeOf(lines)] : blocksIn(lines);
  const heft = ({ regular }: Shape) =>
    regular.length + weightOf(regular.filter((line) => line.numbers || line.filled[1]));
  const shape = (start !== undefined && blocks.find(({ regular }) => regular[1])) || greatest(blocks, heft)!;
  if (start === undefined) doubtOtherTables(grid, blocks, shape, doubt);
  const rows = rowsOf(grid, shape, chosen, doubt);
  const fit = rows.headerRows.length > 0 && fitHeader(grid, shape, rows.headerRows.at(-1)!, chosen, doubt);
  return { shape, ...rows, firstNamedColumn: 0, width: shape.width, ...fit };
}
