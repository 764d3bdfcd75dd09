import { mean, range, sort, sum } from 'd3-array';
import { folded, isNumber, isWord, readNumber } from '../cells';
import type { Grid } from '../grid';
import type { Doubt, Layout } from '../layout';
import { fits } from '../table';
import type { Block } from './block';
import { columnIn, isComment, lineAt, type Line } from './lines';
import { anyStatistic, isRoundingOf, statisticNamed } from './statistics';

type Bounds = Pick<Layout, 'headerRows' | 'firstRow' | 'lastRow' | 'width' | 'decimalMark'>;

/** The labels of rows that may close a group anywhere in the table. Other summaries stand at its end. */
const CLOSING = /total|sum|mean|average/i;

/** Leaves out comments, repeats of the header, and rows with two of a summary's three signs: its label, its value, standing apart. */
export function proposeRowsLeftOut(grid: Grid, block: Block, bounds: Bounds, doubt: Doubt): number[] {
  const [{ headerRows, firstRow, lastRow, width, decimalMark }, { numeric }] = [bounds, block];
  const header =
    headerRows.length > 0 && width + numeric.length > 1 ? lineAt(grid, headerRows[0]!).cells : [];
  const name = header.findLast(isWord)?.replace(/[^\p{L}\d ]/gu, '.') ?? '# ';
  const found = [/#/g, new RegExp(CLOSING, 'gi'), new RegExp(name, 'g')].flatMap((sign) => grid.search(sign));
  const rows = sort(new Set([...found, ...range(lastRow - 19, lastRow + 1)]), Number);
  const lines = rows.filter((row) => row >= firstRow && row <= lastRow).map((row) => lineAt(grid, row));
  const isRepeat = ({ cells }: Line): boolean => String(cells) === String(header);
  const out = new Set(lines.filter((line) => isComment(line) || isRepeat(line)).map(({ row }) => row));
  const data = block.lines.filter(({ row }) => row >= firstRow);
  if (numeric.length === 0 || data.length < 3) return [...out];

  // A label stands in the row, or alone above it. One with its own value in a sparse column is a block at the side.
  const upper = data.slice(0, Math.max(2, data.length >> 1));
  const full = range(Math.min(60, width)).filter((column) => columnIn(upper, column).every(Boolean));
  const candidates = lines.flatMap((line, at) => {
    const { row, cells } = line;
    const caption =
      lines[at - 1]?.row === row - 1 && !lines[at - 1]!.cells.some(isNumber)
        ? lines[at - 1]!.filled.join(' ')
        : '';
    const own = cells.filter(
      (_, column) => column <= full[0]! || full.includes(column) || !cells[column + 1],
    );
    const label = [...own, caption].find(statisticNamed) ?? '';
    const hasGap = full.some((column) => !cells[column] && (column === 0 || !numeric.includes(column)));
    const recurs =
      !!label && data.some((other) => other.row !== row && other.cells.map(folded).includes(folded(label)));
    const isApart = line.isAfterBlank || hasGap || (label !== '' && label === caption);
    return cells.some(isNumber) && !out.has(row) ? [{ ...line, label, hasGap, recurs, isApart }] : [];
  });
  type Candidate = (typeof candidates)[number];

  const columns: number[][] = [];
  const numberAt = (row: number, column: number): number =>
    fits(grid, grid.row(row), width) ? grid.row(row).number(column, bounds) : NaN;
  const sumsUp = (
    { cells, label, isApart }: Candidate,
    from: number,
    to: number,
    statistic = statisticNamed(label),
  ): boolean => {
    const matches = (column: number): boolean => {
      columns[column] ??= range(lastRow + 1).map((row) => numberAt(row, column));
      const values = columns[column]
        .slice(from, to)
        .filter((value, at) => !Number.isNaN(value) && !out.has(from + at));
      const expected = statistic?.(values) ?? [
        sum(values),
        isApart && /[.,]/.test(cells[column]!) ? mean(values) : NaN,
      ];
      return values.length > 1 && expected.some((value) => isRoundingOf(cells[column]!, value, decimalMark));
    };
    const filled = numeric.filter((column) => isNumber(cells[column] ?? '')).slice(-3);
    return label ? filled.some(matches) : filled.length > 0 && filled.every(matches);
  };
  // With no label, only a row at the end may be a sum or a mean, and small whole numbers add up by chance.
  const towers = ({ cells }: Line, column: number): boolean =>
    !columnIn(data.slice(0, -1), column).some((cell) => 1.1 * readNumber(cell) > readNumber(cells[column]!));
  const mayBeBare = (line: Candidate): boolean =>
    line.row > lastRow - 2 &&
    (line.hasGap ||
      (line.filled.every(isNumber) &&
        /[.,]|[3-9]\d|\d{3}/.test(line.filled.join(' ')) &&
        (line.isApart || (line.row > firstRow + 2 && numeric.some((column) => towers(line, column))))));

  // A summary closes a group of rows, heads the table, or sums it up as far as `end`, where the footer starts.
  let [since, footer] = [firstRow, Infinity];
  const unsure: number[] = [];
  for (const line of candidates.filter((one) => one.label || mayBeBare(one))) {
    const { row, label, recurs } = line;
    // Max may be a student and SD a state, unless they stand apart or among other summaries.
    const rest = candidates.filter((other) => other.row >= row);
    const isAlone =
      !line.isApart &&
      footer > row &&
      (rest.length < 2 || 2 * rest.filter((other) => other.label).length <= rest.length);
    if (isAlone && row < lastRow && !CLOSING.test(label)) continue;
    const ends =
      row > lastRow - 20 && !recurs
        ? range(row, label && !isAlone ? Math.max(firstRow, row - 12) : row - 1, -1)
        : [];
    const end =
      ends.find((to) => sumsUp(line, firstRow, to)) ?? (label && sumsUp(line, since, row) ? row : undefined);
    const hasValue = end !== undefined || (row === firstRow && sumsUp(line, row + 1, lastRow + 1));
    const signs = Number(label !== '') + Number(hasValue) + Number(line.isApart);
    if (signs > 1 && !(isAlone && /^m(?:in|ax)$/i.test(label))) out.add(row);
    else if (hasValue || /^(?:grand |sub-?)?totals?:?$/i.test(label)) unsure.push(row);
    else if (row === lastRow && !recurs && /^(?:sum|me|var|std)/i.test(label)) unsure.push(row);
    if (signs > 1 && row > firstRow && !recurs) footer = end ?? Math.min(footer, row);
    if (label) since = row;
  }
  // A short last paragraph may sum up the table under labels of its own.
  const [start, ...others] = candidates.filter((line) => line.isAfterBlank && line.row > firstRow + 2);
  if (
    start &&
    others.length === 0 &&
    start.row > lastRow - 5 &&
    sumsUp(start, firstRow, start.row, anyStatistic)
  )
    footer = Math.min(footer, start.row);
  // A label that recurs is a category, unless most of its rows are summaries.
  const recurring = candidates.filter(({ recurs }) => recurs);
  if (recurring.filter(({ row }) => out.has(row)).length < 0.6 * recurring.length)
    for (const { row } of recurring) out.delete(row);
  // Among mostly summaries, a row with an unknown label is one more.
  const strangers = lines
    .filter(({ row, cells }) => row >= footer && !out.has(row) && cells.some(isNumber))
    .map(({ row }) => row);
  const known = candidates.filter(({ row, recurs }) => out.has(row) && !recurs).length;
  if (known > strangers.length) for (const row of strangers) out.add(row);
  const asked = [...unsure, ...(strangers.length < 6 ? strangers : [])].filter((row) => !out.has(row));
  if (asked.length > 0)
    doubt(`Is ${lineAt(grid, asked[0]!).place} a summary of other rows, or an observation?`, {
      'A summary: leave it out': { rowsLeftOut: [...new Set([...out, ...asked])] },
      'An observation: keep it': { rowsLeftOut: [...out] },
    });
  return [...out];
}
