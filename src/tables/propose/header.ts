import { extent, greatest, range } from 'd3-array';
import { quote } from '../../scenario/refusal';
import { distinctCount, folded, isMissing, isNumber, isWord, readNumber } from '../cells';
import { cellsOf, isAligned, withoutBlankEnd, type Grid } from '../grid';
import type { Choices, Doubt } from '../layout';
import { columnIn, filledIn, isComment, placeOf, type Line } from '../lines';
import { sideOf } from '../sides';
import { FILLER, headerCells, type RowLayout } from '../table';
import type { Block } from './block';

const UNIT =
  /^(?:[([].*[)\]]|[kcmµμn]?(?:[mgslLVAWNJK]|Pa|Hz)(?:\/\w+)?[²³]?|°[CF]|%|\p{Sc}|min|h|in|ft|lbs?|years?|deg|[A-Z]{3}|-)$/u;
const areUnits = (line: Line): boolean => filledIn(line).every((cell) => UNIT.test(cell));
const isName = (cell = ''): boolean => isWord(cell) && !/^\d/.test(cell);
const varietyOf = (line: Line): number => distinctCount(filledIn(line));

/** The header is the fullest row of names above the first row whose numbers are like the rest. */
function headerOverNumbers(block: Block, grid: Grid, suspect: (line: Line) => void): Line | undefined {
  const { lines, body, numeric, width, hasValues, hasNames, isFull } = block;
  const isInRange = ({ cells }: Line): boolean =>
    numeric.some((column) => {
      const [least = 0, most = 0] = extent(columnIn(body, column), (cell) => readNumber(cell));
      return Math.abs(2 * readNumber(cells[column] ?? '') - least - most) <= 3 * (most - least);
    });
  const spans = (line: Line): boolean =>
    isFull(line) || (line.cells[0] === '' && filledIn(line).length === width - 1);
  const above = lines.slice(
    0,
    lines.findIndex(
      (line) => hasValues(line) && isFull(line) && isInRange(line) && !/^#|:$/.test(line.cells[0]!),
    ),
  );
  const named = above.filter((line) => hasNames(line) && (spans(line) || line.length === width - 1));
  const meritOf = (line: Line): number =>
    (varietyOf(line) > width + 1 ? width - 1 : Math.min(width, varietyOf(line))) +
    Number(line.isAfterBlank) / 4 -
    Number(areUnits(line)) / 2 -
    Number(!numeric.some((column) => isName(line.cells[column])));
  // Of equals, a title stands higher than the header, and a survey's second header row lower.
  const header = greatest(width === 1 || isAligned(grid) ? named.toReversed() : named, meritOf);

  // Numbers name columns too: years, the 0, 1, 2 of pandas, doses in order, or anything beside a blank corner.
  const [top, ...below] = lines.filter(
    (line) => line.row > (header?.row ?? -1) && !isComment(line) && (spans(line) || line.row >= body[0]!.row),
  );
  if (!top || below.length < 2 || (header && varietyOf(header) >= filledIn(top).length - 1)) return header;
  const columns = numeric.filter((column) => isNumber(top.cells[column] ?? ''));
  const numbers = columns.map((column) => top.cells[column]!);
  const isRareBelow = (pattern: RegExp, share = 0.5): boolean =>
    columns.every(
      (column) => columnIn(below, column).filter((cell) => pattern.test(cell)).length <= share * below.length,
    );
  const ascends =
    numbers.length > 1 &&
    numbers.every((cell, at) => /^\d+$/.test(cell) && !(Number(cell) <= Number(numbers[at - 1])));
  const areYears =
    numbers.length > 0 &&
    numbers.every((cell) => /^(?:1[89]|20)\d\d$/.test(cell)) &&
    (isRareBelow(/^[12]\d{3}$/) ||
      (ascends && numbers.length > 2 && Number(numbers.at(-1)) - Number(numbers[0]) === numbers.length - 1));
  const counts = top.cells.every((cell, column) => cell === String(column));
  const hasCorner =
    top.cells[0] === '' &&
    columnIn(below, 0).every(Boolean) &&
    top.cells.every((cell, column) => !isWord(cell) || !columnIn(below, column).includes(cell));
  if (width > 1 && (areYears || hasCorner || (counts && isRareBelow(/^-?\d+$/, 0)))) return top;
  const lateNames =
    header || width === 1 ? undefined : below.slice(0, 5).find((line) => line.cells.every(isName));
  const isTitled =
    ascends &&
    (numeric.some((column) => isName(top.cells[column])) || (numbers.length > 2 && isRareBelow(/^\d+$/, 0)));
  if (
    lateNames ||
    isTitled ||
    (below.length > 4 && (areYears || (counts && (isRareBelow(/^\d+$/) || !isInRange(top)))))
  )
    suspect(lateNames ?? top);
  return header;
}

/** With words alone, the header is the first full row below any title, unless its cells come again below it. */
function headerOverWords({ lines, isFull }: Block, grid: Grid): Line | undefined {
  const isValue = (line: Line): boolean =>
    line.cells.every(isMissing) ||
    line.cells.some((cell, column) => {
      // A survey's second header row may repeat some of the first.
      const below = lines.slice(lines.indexOf(line) + (line.length > 1 && lines.length > 5 ? 2 : 1));
      const [other = '', ...more] = [...new Set(columnIn(below, column).map(folded))].filter(Boolean);
      // A lone H above nothing but T is a flip. A header y above nothing but "no" is not.
      const isOtherSide =
        more.length === 0 && sideOf(cell) && sideOf(other) && (cell.length === 1) === (other.length === 1);
      return cell !== '' && (isOtherSide || [other, ...more].includes(folded(cell)));
    });
  const full = lines.filter(
    (line, at) => at > 50 || (isFull(line) && (!/^#(?:$|[# ])|:$|: /.test(line.cells[0]!) || isValue(line))),
  );
  const afterTitle = full.slice(1, Math.min(6, full.length - 2)).findIndex((line) => line.isAfterBlank) + 1;
  const top = full[full.slice(0, afterTitle + 1).some(isValue) ? 0 : afterTitle];
  const isInList = top && top.row < grid.length - 1 && grid.line(top.row) === grid.line(top.row + 1);
  return top && !isInList && !isValue(top) ? top : undefined;
}

/** Where a row is unlike those below: a word among numbers or dates, a gap in a full column, a new word among a few. */
function oddColumns(line: Line, below: readonly Line[], { numeric, hasValues }: Block): number[] {
  return range(line.cells.length).filter((column) => {
    const [cell, others] = [line.cells[column]!, columnIn(below, column)];
    if (cell === '')
      return others.every(Boolean) && !(hasValues(line) && others.some((other) => readNumber(other) % 1));
    if (numeric.includes(column) || others.every((other) => /^\d/.test(other))) return isName(cell);
    const isNew = !isMissing(cell) && !others.map(folded).includes(folded(cell));
    return isNew && (numeric.length === 0 || !hasValues(line)) && 2 * distinctCount(others) <= others.length;
  });
}

export function proposeHeader(
  grid: Grid,
  block: Block,
  chosen: Choices,
  doubt: Doubt,
): Omit<RowLayout, 'lastRow' | 'rowsLeftOut'> {
  const { lines, numeric, hasValues, isFull } = block;
  const suspect = (line: Line): void =>
    doubt(`Is ${placeOf(grid, line)} data, or a header?`, [
      ['Data', { headerRows: [] }],
      ['A header', { headerRows: [line.row] }],
    ]);
  const found = chosen.headerRows
    ? undefined
    : numeric.length > 0
      ? headerOverNumbers(block, grid, suspect)
      : headerOverWords(block, grid);
  const headerRows = [...(chosen.headerRows ?? (found ? [found.row] : []))];
  // Names that repeat or are missing are completed by the row above them.
  const isVague =
    found !== undefined &&
    distinctCount(found.cells.slice(1).filter(Boolean)) < withoutBlankEnd(found.cells).length - 1;
  const above = lines[lines.indexOf(found!) - 1];
  if (isVague && !found.isAfterBlank && above?.length === found.length && filledIn(above).length > 1)
    headerRows.unshift(above.row);

  const isData = (line: Line): boolean =>
    (isFull(line) || (line.length >= block.width && numeric.length > 0 && hasValues(line))) &&
    !line.cells[0]!.endsWith(':');
  const start = lines.findIndex(
    (line) => !isComment(line) && (headerRows.length > 0 ? line.row > headerRows.at(-1)! : isData(line)),
  );
  let rest = start < 0 && headerRows.length > 0 ? [] : lines.slice(Math.max(0, start));
  for (; headerRows.length > 0 && rest.length > 2; rest = rest.slice(1)) {
    const [line, below] = [rest[0]!, rest.slice(rest.length > 5 ? 3 : 1)];
    const isFiller = line.cells.some(
      (cell, column) => FILLER.test(cell) && !columnIn(below, column).some((other) => FILLER.test(other)),
    );
    const odd = oddColumns(line, below, block);
    const hasOnlyGaps = odd.every((column) => !line.cells[column]);
    const recurs = line.cells.some((cell, column) => isWord(cell) && columnIn(below, column).includes(cell));
    if (!isFiller && (odd.length < 2 || (hasOnlyGaps && recurs && !hasValues(line)))) break;
    if ((hasValues(line) || hasOnlyGaps) && !isFiller)
      doubt(`Is ${placeOf(grid, line)} an observation?`, [
        ['No: leave it out', { firstRow: line.row + 1 }],
        ['Yes: keep it', { firstRow: line.row }],
      ]);
    else if (found && !areUnits(line) && line.row === headerRows.at(-1)! + 1) headerRows.push(line.row);
  }
  const placed = {
    headerRows,
    firstRow: rest[0]?.row ?? grid.length,
    firstNamedColumn: 0,
    width: block.width,
  };
  if (headerRows.length === 0) return placed;

  // The header may have more cells than the rows below it, or fewer.
  const names = headerCells(grid.separator, cellsOf(grid.row(headerRows.at(-1)!)));
  const [spare, rows] = [block.width - names.length, rest.filter(({ length }) => length > 1)];
  if (spare === 0 || (!isAligned(grid) && (spare < 0 || rows.some(({ length }) => length === names.length))))
    return {
      ...placed,
      width: Math.max(1, withoutBlankEnd(names).length, Math.min(block.width, names.length)),
    };
  const endsInUnit =
    !numeric.includes(block.width - 1) && distinctCount(columnIn(rows, block.width - 1)) === 1;
  const firsts = columnIn(rows, 0).filter((cell) => !/^-?\d+\.\d/.test(cell));
  if (spare === 1 && (endsInUnit || distinctCount(firsts) === rows.length))
    return { ...placed, firstNamedColumn: Number(!endsInUnit) };
  if (found && (spare < 0 || names.length === 1)) return { ...placed, headerRows: [] };
  if (spare > 0 && numeric.length > names.length)
    doubt(
      `The header has fewer names than there are columns. Which column is ${quote(names[0]!)}?`,
      range(Math.min(4, block.width)).map((column) => [`Column ${column + 1}`, { firstNamedColumn: column }]),
    );
  return placed;
}
