import { extent, greatest, range } from 'd3-array';
import { quote } from '../../scenario/refusal';
import { distinctCount, isMissing, isNumber, isWord, readNumber } from '../cells';
import { cellsOf, isAligned, withoutBlankEnd, type Grid } from '../grid';
import type { Choices, Doubt } from '../layout';
import { sideOf } from '../sides';
import { FILLER, headerCells, type RowLayout } from '../table';
import { columnIn, isName, probe, recursIn, shapeOf, weightOf, type Line, type Shape } from './shape';
import { statisticsNamed } from './summaries';

type Rows = Omit<RowLayout, 'rowsLeftOut'> & { shape: Shape };

const UNIT = /^(?:[([].*[)\]]|[kcmµμn]?[mgslLVAWNJK](?:\/\w+)?[²³]?|°.|\P{L}|min|h|in|ft|lbs?|years?)$/u;
const areUnits = ({ filled }: Line): boolean => filled.every((cell) => UNIT.test(cell));
const hasFiller = ({ cells }: Line): boolean => cells.some((cell) => FILLER.test(cell));
/** A comment, or a detail such as "Room: 12". */
const isRemark = ({ isComment, cells }: Line): boolean =>
  isComment || /: |:$|^\*|^[([]\w[)\]] /.test(cells[0]!);

/** A block ends at a blank line before new names or another width, or where the header comes again with other names. */
function blocksIn(lines: Line[]): Line[][] {
  const top = lines.find(({ filled }) => filled.length > 1 && filled.every(isWord))?.cells ?? [];
  const starts = lines.flatMap((line, at) => {
    const [{ cells, width }, above] = [line, lines[at - 1]];
    if (!above || cells.slice(0, 2).some(statisticsNamed)) return above ? [] : [0];
    const isUnderTitle = at < 4 && !recursIn(lines.slice(at), above);
    const areNames = line.filled.every(isWord) && (above.numbers > 0 || width > 1 || isUnderTitle);
    if (areNames && above.numbers && cells[0] === top[0] && String(cells) !== String(top)) return [at];
    if (!line.isAfterBlank) return [];
    const isReshaped = line.isComment || (above.numbers > 0 && width !== above.width);
    return isReshaped || (areNames && !recursIn(lines.slice(at + 1), line)) ? [at] : [];
  });
  return starts.map((start, block) => lines.slice(start, starts[block + 1]));
}

/** With words alone, the first full row is the header, unless it recurs below, or is the only H above Ts. */
function headerOverWords({ lines, isFull }: Shape, grid: Grid): Line | undefined {
  const [top, ...rest] = lines.filter((line) => isFull(line) && !isRemark(line));
  if (!top || grid.line(top.row) === grid.line(top.row + 1) || top.cells.every(isMissing)) return undefined;
  const isFlip = [top, ...rest].every(
    ({ cells: [cell = ''] }) => sideOf(cell) && !cell[1] === !top.cells[0]![1],
  );
  // A survey's second header row may repeat some of the first.
  const others = rest.filter(
    ({ cells }) => top.width < 3 || rest.length < 10 || String(cells) !== String(top.cells),
  );
  return isFlip || recursIn(others.slice(+(top.width > 1 && rest.length > 4)), top) ? undefined : top;
}

/** The header is the fullest row of names above the first row whose numbers are like the rest. */
function headerOverNumbers(shape: Shape, grid: Grid, doubt: Doubt): Line | undefined {
  const { lines, body, numeric, width, isFull, hasNames, hasValues } = shape;
  const isInRange = ({ cells }: Line): boolean =>
    numeric.some((at) => {
      const [least = 0, most = 0] = extent(columnIn(body, at), (cell) => readNumber(cell));
      return Math.abs(2 * readNumber(cells[at] ?? '') - least - most) <= 3 * (most - least);
    });
  const wide = lines.filter((line) => isFull(line) || line.filled.length === width - 1);
  const start = wide.findIndex(
    (line) => !isRemark(line) && hasValues(line) && isFull(line) && isInRange(line),
  );
  const named = wide.slice(0, start).filter(hasNames);
  const meritOf = (line: Line): number =>
    +numeric.some((at) => isName(line.cells[at])) -
    Math.abs(width - distinctCount(line.filled)) -
    +areUnits(line) / 2;
  // Of equals, a title stands higher than the header, and a survey's second header row lower.
  const header = greatest(width === 1 || isAligned(grid) ? named.toReversed() : named, meritOf);

  // Numbers name columns too: years or 0, 1, 2 over values of another kind, or any beside a blank corner.
  const [top, ...rest] = wide.filter((line) => line.row > (header?.row ?? -1) && !line.isComment);
  if (!top || rest.length < 2 || (header && header.filled.length >= top.filled.length - 1)) return header;
  if (!top.cells[0] && columnIn(rest, 0).every(Boolean) && !recursIn(rest, top)) return top;
  const numbers = top.cells.filter(isNumber).map(Number);
  const areYears = numbers.every((number) => number >= 1800 && number < 2100);
  if (!numbers.length || numbers.some((number, at) => (areYears ? number % 1 : number !== at))) return header;
  const values = rest.flatMap(({ cells }) => cells.filter((_, at) => isNumber(top.cells[at] ?? '')));
  const alike =
    values.filter((cell) => (areYears ? /^[12]\d{3}$/ : /^\d+$/).test(cell)).length / values.length;
  if (width > 1 && (areYears ? alike <= 0.2 : alike === 0 && numbers.length === width)) return top;
  if (top.cells.some(isName) ? numbers.length > 1 : rest.length > 4 && (alike <= 0.5 || !isInRange(top)))
    doubt(`Is ${top.place()} data, or a header?`, {
      Data: { headerRows: [] },
      'A header': { headerRows: [top.row] },
    });
  return header;
}

/** The header rows of a block, and its first and last rows of data. */
function rowsOf(grid: Grid, shape: Shape, chosen: Choices, doubt: Doubt) {
  const { lines, numeric, width, isFull, hasValues } = shape;
  const found =
    !chosen.headerRows && (numeric.length ? headerOverNumbers : headerOverWords)(shape, grid, doubt);
  const headerRows = [...(chosen.headerRows ?? (found ? [found.row] : []))];
  // Names that repeat or are missing are completed by the row above them.
  const above = found && distinctCount(found.filled) < width - 1 && lines[lines.indexOf(found) - 1];
  if (above && above.width === width && above.filled[1]) headerRows.unshift(above.row);
  const isData = (line: Line) =>
    !line.isComment && (isFull(line) || (line.numbers > 0 && line.width >= width));
  const after = headerRows.at(-1) ?? (lines.find(isData) ?? lines[0]!).row - 1;
  const rest = lines.filter((line) => line.row > after && !line.isComment);
  // Under the header, a row with several gaps in full columns, or new names over numbers or categories, is no plain observation.
  for (; headerRows.length > 0 && rest.length > 2; rest.shift()) {
    const [line, lower] = [rest[0]!, rest.slice(rest.length > 5 ? 3 : 1)];
    const odd = line.cells.filter((cell, at) => {
      const others = columnIn(lower, at);
      if (!cell) return others.every((other) => other && !(readNumber(other) % 1));
      const areFew = !line.numbers && 2 * distinctCount(others) <= others.length;
      return isName(cell) && (areFew || !others.some(isName));
    });
    const isFiller = (hasFiller(line) || hasFiller(rest[1]!)) && !hasFiller(rest.at(-1)!);
    if (!isFiller && (odd.length < 2 || recursIn(lower, line))) break;
    if (!isFiller && (hasValues(line) || !odd.some(Boolean)))
      doubt(`Is ${line.place()} an observation?`, {
        'No: leave it out': { firstRow: line.row + 1 },
        'Yes: keep it': { firstRow: line.row },
      });
    else if (found && !areUnits(line)) headerRows.push(line.row);
  }
  // Notes of one cell under the table are no part of it.
  const isNote = (line: Line) =>
    width > 1 &&
    !line.numbers &&
    (line.filled[1]
      ? isRemark(line) || (!isFull(line) && numeric.length > 0)
      : numeric.length > 0 || line.width < width || isRemark(line)) &&
    !(
      line.filled[1] &&
      recursIn(
        lines.filter((other) => other.row < line.row),
        line,
      )
    );
  const last = lines.findLast((line) => !isNote(line));
  return { headerRows, firstRow: rest[0]?.row ?? grid.length, lastRow: (last ?? lines.at(-1)!).row };
}

/** The table is the heaviest block. Its header may have more cells than the rows below it, or fewer. */
export function proposeRows(grid: Grid, chosen: Choices, doubt: Doubt): Rows {
  const start = chosen.headerRows && (chosen.headerRows[0] ?? chosen.firstRow);
  const end = Math.min(grid.length, (chosen.lastRow ?? Infinity) + 1);
  const lines = probe(grid, Math.min(start ?? 0, end - 1), end);
  const blocks = (start !== undefined && 'lastRow' in chosen ? [lines] : blocksIn(lines)).map(shapeOf);
  const rowsIn = ({ regular }: Shape): Line[] => regular.filter((line) => line.numbers || line.filled[1]);
  const heaviest = greatest(blocks, (block) => weightOf(rowsIn(block)) + block.regular.length)!;
  const shape = (start !== undefined && blocks.find(({ regular }) => regular[1])) || heaviest;
  const { body, numeric, width } = shape;
  // A few rows of details are no rival, least of all above the table and in another shape.
  const tables = blocks.filter((block, at) => {
    const isAlike = block.width === width && String(block.numeric) === String(numeric);
    const isAbove = at < blocks.indexOf(shape);
    const count = rowsIn(block).filter((line) => line.numbers || !numeric.length).length;
    return isAlike && !isAbove ? count > 0 : count > Math.max(2, isAbove && !isAlike ? body.length / 2 : 0);
  });
  if (tables.length > 1 && start === undefined) {
    const spans = tables.map(
      (block) => [`From ${block.regular[0]!.place()}`, rowsOf(grid, block, {}, () => undefined)] as const,
    );
    const all = { ...spans[0]![1], lastRow: spans.at(-1)![1].lastRow };
    doubt('There seems to be more than one table. Which is meant?', {
      ...Object.fromEntries(spans.slice(0, 5)),
      'All of them as one': all,
    });
  }
  const rows = { shape, ...rowsOf(grid, shape, chosen, doubt), firstNamedColumn: 0, width };
  if (rows.headerRows.length === 0) return rows;
  const names = headerCells(grid.separator, cellsOf(grid.row(rows.headerRows.at(-1)!)));
  const spare = width - names.length;
  if (spare === 0 || (spare < 0 && !isAligned(grid)))
    return { ...rows, width: Math.max(width, withoutBlankEnd(names).length) };
  // One cell more than the header has is a unit or a blank at the end, or else one of R's row names.
  if (spare === 1 && !numeric.includes(width - 1) && distinctCount(columnIn(body, width - 1)) === 1)
    return rows;
  const firsts = columnIn(body, 0).filter((cell) => !/^-?\d+\.\d/.test(cell));
  if (spare === 1 && distinctCount(firsts) === body.length) return { ...rows, firstNamedColumn: 1 };
  if (!chosen.headerRows && (spare < 0 || names.length === 1)) return { ...rows, headerRows: [] };
  const starts = range(Math.min(4, width)).map(
    (at) => [`Column ${at + 1}`, { firstNamedColumn: at }] as const,
  );
  if (spare > 0 && numeric.length > names.length)
    doubt(`The header is too short. Which column is ${quote(names[0]!)}?`, Object.fromEntries(starts));
  return rows;
}
