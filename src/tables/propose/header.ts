import { extent, greatest, max, range } from 'd3-array';
import { quote } from '../../scenario/refusal';
import { distinctCount, folded, isMissing, isNumber, isWord, readNumber } from '../cells';
import { cellsOf, isAligned, withoutBlankEnd, type Grid } from '../grid';
import type { Choices, Doubt, Layout } from '../layout';
import { sideOf } from '../sides';
import { FILLER, headerCells } from '../table';
import type { Block } from './block';
import { columnIn, isComment, type Line } from './lines';

type Top = Pick<Layout, 'headerRows' | 'firstNamedColumn' | 'firstRow' | 'width'>;

const UNIT =
  /^(?:[([].*[)\]]|[kcmµμn]?[mgslLVAWNJK](?:\/\w+)?[²³]?|°.|\P{L}|min|h|in|ft|lbs?|years?|[A-Z]{3})$/u;
const areUnits = ({ filled }: Line): boolean => filled.every((cell) => UNIT.test(cell));
const isName = (cell = ''): boolean => isWord(cell) && !/^\d/.test(cell);
const varietyOf = ({ filled }: Line): number => distinctCount(filled);
/** A comment, or a detail such as "Room: 12". */
const isRemark = (line: Line): boolean => isComment(line) || line.cells[0]!.endsWith(':');

/** The header is the fullest row of names above the first row whose numbers are like the rest. */
function headerOverNumbers(block: Block, grid: Grid, doubt: Doubt): Line | undefined {
  const { lines, body, numeric, width, hasValues, hasNames, isFull } = block;
  const isInRange = ({ cells }: Line): boolean =>
    numeric.some((column) => {
      const [least = 0, most = 0] = extent(columnIn(body, column), (cell) => readNumber(cell));
      return Math.abs(2 * readNumber(cells[column] ?? '') - least - most) <= 3 * (most - least);
    });
  const wide = lines.filter((line) => isFull(line) || line.filled.length === width - 1);
  const start = wide.findIndex(
    (line) => hasValues(line) && isFull(line) && isInRange(line) && !isRemark(line),
  );
  const named = wide.slice(0, start).filter(hasNames);
  const meritOf = (line: Line): number =>
    (varietyOf(line) > width + 1 ? width - 1 : Math.min(width, varietyOf(line))) +
    (Number(line.isAfterBlank) - 2 * Number(areUnits(line))) / 4 -
    Number(!numeric.some((column) => isName(line.cells[column])));
  // Of equals, a title stands higher than the header, and a survey's second header row lower.
  const header = greatest(width === 1 || isAligned(grid) ? named.toReversed() : named, meritOf);

  // Numbers name columns too, if they run in order and the values below are of another kind, or beside a blank corner.
  const [top, ...below] = wide.filter(
    (line) => line.row > (header?.row ?? -1) && !isComment(line) && (isFull(line) || !line.cells[0]),
  );
  if (!top || below.length < 2 || (header && varietyOf(header) >= top.filled.length - 1)) return header;
  const columns = numeric.filter((column) => isNumber(top.cells[column] ?? ''));
  const numbers = columns.map((column) => top.cells[column]!);
  const areYears = numbers.length > 0 && numbers.every((cell) => /^(?:1[89]|20)\d\d$/.test(cell));
  const isAlike = (cell: string): boolean => (areYears ? /^[12]\d{3}$/ : /^\d+$/).test(cell);
  const alike = max(columns, (column) => columnIn(below, column).filter(isAlike).length / below.length) ?? 1;
  const ascends =
    numbers.length > 1 &&
    numbers.every((cell, at) => isAlike(cell) && !(Number(cell) <= Number(numbers[at - 1])));
  const runs = numbers.every((cell, at) => cell === String((areYears ? Number(numbers[0]) : 0) + at));
  const recurs = top.cells.some((cell, column) => isWord(cell) && columnIn(below, column).includes(cell));
  const hasCorner = !top.cells[0] && columnIn(below, 0).every(Boolean) && !recurs;
  const areNames = areYears
    ? alike <= 0.5 || (runs && numbers.length > 2)
    : runs && alike === 0 && numbers.length === width;
  if (width > 1 && (hasCorner || areNames)) return top;
  const isSuspect =
    (runs && numbers.length === width && below.length > 4 && (alike <= 0.5 || !isInRange(top))) ||
    (ascends && (numeric.some((column) => isName(top.cells[column])) || (numbers.length > 2 && alike === 0)));
  const lateNames =
    header || width === 1 ? undefined : below.slice(0, 5).find(({ cells }) => cells.every(isName));
  const suspect = lateNames ?? (isSuspect && top);
  if (suspect)
    doubt(`Is ${suspect.place} data, or a header?`, {
      Data: { headerRows: [] },
      'A header': { headerRows: [suspect.row] },
    });
  return header;
}

/** With words alone, the header is the first full row below any title, unless its cells come again below it. */
function headerOverWords({ lines, isFull }: Block, grid: Grid): Line | undefined {
  const isValue = (line: Line): boolean =>
    line.cells.every(isMissing) ||
    line.cells.some((cell, column) => {
      // A survey's second header row may repeat some of the first.
      const below = lines.slice(lines.indexOf(line) + (line.length > 1 && lines.length > 5 ? 2 : 1));
      const others = [...new Set(columnIn(below, column).map(folded))].filter(Boolean);
      // A lone H above nothing but T is a flip. A header y above nothing but "no" is not.
      const isSide = (other: string) => sideOf(other) && !cell[1] === !other[1];
      return others.includes(folded(cell)) || (others.length === 1 && [cell, ...others].every(isSide));
    });
  const full = lines
    .slice(0, 50)
    .filter((line) => isFull(line) && (!(isRemark(line) || line.cells[0]!.includes(': ')) || isValue(line)));
  const afterTitle = full.slice(1, Math.min(6, full.length - 2)).findIndex((line) => line.isAfterBlank) + 1;
  const top = full[full.slice(0, afterTitle + 1).some(isValue) ? 0 : afterTitle];
  return top && grid.line(top.row) !== grid.line(top.row + 1) && !isValue(top) ? top : undefined;
}

/** Where a row is unlike those below: a gap in a full column, a word among numbers or dates, a new word among a few. */
function oddCells(line: Line, below: Line[], { numeric, hasValues }: Block): string[] {
  return line.cells.filter((cell, column) => {
    const others = columnIn(below, column);
    if (!cell)
      return others.every(Boolean) && !(hasValues(line) && others.some((other) => readNumber(other) % 1));
    if (numeric.includes(column) || others.every((other) => /^\d/.test(other))) return isName(cell);
    const isNew = !isMissing(cell) && !others.map(folded).includes(folded(cell));
    return isNew && !(numeric.length > 0 && hasValues(line)) && 2 * distinctCount(others) <= others.length;
  });
}

/** The rows of the header, and the first row of data below them. */
export function proposeHeader(grid: Grid, block: Block, chosen: Choices, doubt: Doubt): Top {
  const { lines, numeric, width, hasValues, isFull } = block;
  const found =
    !chosen.headerRows && (numeric.length > 0 ? headerOverNumbers : headerOverWords)(block, grid, doubt);
  const headerRows = [...(chosen.headerRows ?? (found ? [found.row] : []))];
  // Names that repeat or are missing are completed by the row above them.
  if (
    found &&
    distinctCount(found.cells.slice(1).filter(Boolean)) < withoutBlankEnd(found.cells).length - 1
  ) {
    const above = lines[lines.indexOf(found) - 1];
    if (!found.isAfterBlank && above?.length === found.length && above.filled[1])
      headerRows.unshift(above.row);
  }
  const isData = (line: Line): boolean =>
    !isRemark(line) && (isFull(line) || (line.length >= width && numeric.length > 0 && hasValues(line)));
  const after = headerRows.at(-1) ?? (lines.find(isData) ?? lines[0]!).row - 1;
  const rest = lines.filter((line) => line.row > after && !isComment(line));
  for (; headerRows.length > 0 && rest.length > 2; rest.shift()) {
    const [line, below] = [rest[0]!, rest.slice(rest.length > 5 ? 3 : 1)];
    const recurs = (cell: string, column: number) => isWord(cell) && columnIn(below, column).includes(cell);
    const isFiller = line.cells.some(
      (cell, column) => FILLER.test(cell) && !columnIn(below, column).some((other) => FILLER.test(other)),
    );
    const odd = oddCells(line, below, block);
    if (!isFiller && (odd.length < 2 || (!odd.some(Boolean) && line.cells.some(recurs) && !hasValues(line))))
      break;
    if (!isFiller && (hasValues(line) || !odd.some(Boolean)))
      doubt(`Is ${line.place} an observation?`, {
        'No: leave it out': { firstRow: line.row + 1 },
        'Yes: keep it': { firstRow: line.row },
      });
    else if (found && !areUnits(line) && line.row === headerRows.at(-1)! + 1) headerRows.push(line.row);
  }
  const placed = { headerRows, firstRow: rest[0]?.row ?? grid.length, firstNamedColumn: 0, width };
  if (headerRows.length === 0) return placed;

  // The header may have more cells than the rows below it, or fewer.
  const names = headerCells(grid.separator, cellsOf(grid.row(headerRows.at(-1)!)));
  const [spare, rows] = [width - names.length, rest.filter(({ length }) => length > 1)];
  if (spare === 0 || (!isAligned(grid) && (spare < 0 || rows.some(({ length }) => length === names.length))))
    return { ...placed, width: Math.max(1, withoutBlankEnd(names).length, Math.min(width, names.length)) };
  const endsInUnit = !numeric.includes(width - 1) && distinctCount(columnIn(rows, width - 1)) === 1;
  const firsts = columnIn(rows, 0).filter((cell) => !/^-?\d+\.\d/.test(cell));
  const hasRowNames = distinctCount(firsts) === rows.length || String(numeric) === String(range(1, width));
  if (spare === 1 && (endsInUnit || hasRowNames)) return { ...placed, firstNamedColumn: Number(!endsInUnit) };
  if (found && (spare < 0 || names.length === 1)) return { ...placed, headerRows: [] };
  const starts = range(Math.min(4, width)).map(
    (at) => [`Column ${at + 1}`, { firstNamedColumn: at }] as const,
  );
  if (spare > 0 && numeric.length > names.length)
    doubt(`The header is too short. Which column is ${quote(names[0]!)}?`, Object.fromEntries(starts));
  return placed;
}
