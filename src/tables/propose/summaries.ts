import { cross, deviation, max, mean, median, min, range, rollup, sort, sum, variance } from 'd3-array';
import { isNumber, isWord, readNumber } from '../cells';
import type { Grid } from '../grid';
import type { Doubt } from '../layout';
import { fits, type RowLayout } from '../table';
import { areCopies, columnIn, lineAt, type Line, type Shape } from './shape';

type Statistic = (x: number[]) => number | undefined;
/** The first row that a summary covers, and the row after its last. */
type Span = readonly [from: number, to: number];
type Candidate = ReturnType<typeof candidatesAmong>[number];

/** The summaries that people write under a column: their labels, and the values that each may have. */
const STATISTICS: [RegExp, Statistic[]][] = [
  [/^(?:(?:sub-?)?tota+le?s?|sum(?:me|a)?|somme|gesamt|合計|合计|итого|Σ)(?:[ .:(].*)?$|\btotal:?$/i, [sum]],
  [/\b(?:mean|average|avg|mittelwert|moyenne|promedio)\b|^(?:media|(?:over)?all:?)$/i, [mean, sum]],
  [/^m[eé]dian/i, [median]],
  [/^(?:s\.?d|std|sem?|var|varian[cz]e?)\b|^st(?:d|andard|\.)? ?(?:dev|err|abw)/i, [deviation, variance]],
  [/^(?:n|count|rows)[.:]?$/i, [(x) => x.length]],
  [/^(?:min|max|minimum|maximum|range)[.:]?$/i, [min, max, (x) => max(x)! - min(x)!]],
];
const ANY_STATISTIC = STATISTICS.flatMap(([, ways]) => ways);
export const statisticsNamed = (label: string) => STATISTICS.find(([pattern]) => pattern.test(label))?.[1];

/** Whether a value is `expected`, rounded to the digits that its cell has and by no more than 2%. */
function isRounded(cell: string, value: number, expected = NaN): boolean {
  const decimals = (/[.,](\d+)\D*$/.exec(cell)?.[1]!.length ?? 0) + (cell.endsWith('%') ? 2 : 0);
  const error = Math.abs(expected - value) - 1e-12 * Math.abs(value);
  return error <= Math.min(0.5001 * 10 ** -decimals, 0.02 * Math.abs(value));
}

/** The rows with numbers, each with its label, whether it stands apart, and the `ways` in which it might sum up others. */
function candidatesAmong(lines: Line[], { numeric }: Shape, { firstRow, lastRow }: RowLayout) {
  const upper = lines.filter(({ row }) => 2 * row <= firstRow + lastRow);
  const full = range(upper[0]?.cells.length ?? 0).filter((at) => columnIn(upper, at).every(Boolean));
  /** With no label, only a row near the end may be a summary, and small whole numbers add up by chance. */
  const unlabeled = ({ row, cells, isAfterBlank }: Line, hasGap: boolean): Statistic[] => {
    if (row < lastRow - 4 || (!hasGap && row < firstRow + 3)) return [];
    if (isAfterBlank && isWord(cells[0]!)) return [sum, mean, min, max];
    if (hasGap || isAfterBlank) return /\d[.,]\d/.test(cells.join(' ')) ? [sum, mean] : hasGap ? [sum] : [];
    if (row < lastRow || !cells.every(isNumber) || !/[3-9]\d|\d.\d/.test(cells[0]!)) return [];
    const hasPeer = (at: number) =>
      1.5 * max(columnIn(upper, at), (cell) => readNumber(cell))! > readNumber(cells[at]!);
    return numeric.some(hasPeer) ? [] : [sum];
  };
  return lines.flatMap((line, place) => {
    const { cells, row } = line;
    if (!line.numbers) return [];
    // A label stands in the row, or alone above it. One with its own value in a sparse column is a block at the side.
    const above = lines[place - 1];
    const caption = above?.row === row - 1 && !above.numbers ? above.filled.join(' ') : '';
    const own = cells.filter((_, at) => at <= full[0]! || full.includes(at) || !cells[at + 1]);
    const label = [...own, caption].find(statisticsNamed);
    const hasGap = full.some((at) => !cells[at] && (at === 0 || !numeric.includes(at)));
    const isApart = line.isAfterBlank || hasGap || label === caption;
    const ways = label ? statisticsNamed(label)! : unlabeled(line, hasGap);
    return [{ ...line, label, hasGap, isApart, ways }];
  });
}

/** Tests whether a line sums up a span, less the rows that are `out`. It reads a column only when it must. */
function summaryTest(grid: Grid, { numeric }: Shape, { lastRow, width }: RowLayout, out: Set<number>) {
  const notation = { decimalMark: grid.separator === ';' ? ',' : '.' } as const;
  const numberAt = (row: number, at: number): number =>
    fits(grid, grid.row(row), width) ? grid.row(row).number(at, notation) : NaN;
  const columns: number[][] = [];
  return ({ cells, row, label, ways }: Candidate, [from, to]: Span): boolean => {
    const shown = numeric.filter((at) => isNumber(cells[at] ?? '')).slice(-3);
    const matching = shown.filter((at) => {
      const column = (columns[at] ??= range(lastRow + 1).map((other) => numberAt(other, at)));
      const values = column.slice(from, to).filter((value, place) => !isNaN(value) && !out.has(from + place));
      return values.length > 1 && ways.some((way) => isRounded(cells[at]!, column[row]!, way(values)));
    });
    // A row of totals may hold a rate too, but a single digit matches by chance.
    const needsAll = !label || matching.map((at) => cells[at]).join('').length < 2;
    return matching.length > 0 && (!needsAll || matching.length === shown.length);
  };
}

/** Leaves out comments, repeats of the header, and rows with two of a summary's three signs: its label, its value, standing apart. */
export function proposeRowsLeftOut(grid: Grid, shape: Shape, bounds: RowLayout, doubt: Doubt): number[] {
  const { headerRows, firstRow, lastRow, width } = bounds;
  const header =
    headerRows.length && width + shape.numeric.length > 1 ? lineAt(grid, headerRows[0]!) : undefined;
  const name = new RegExp(header?.cells.findLast(isWord)?.replace(/[^\p{L}\d ]/gu, '.') ?? '#', 'g');
  const found = [/#/g, /total|sum|mean|average/gi, name].flatMap((sign) => grid.search(sign));
  const rows = sort(new Set([...found, ...shape.lines.map(({ row }) => row)]), Number);
  const lines = rows.filter((row) => row >= firstRow && row <= lastRow).map((row) => lineAt(grid, row));
  const out = new Set(
    lines.filter((line) => line.isComment || areCopies(line, header)).map(({ row }) => row),
  );
  const isOut = ({ row }: Line): boolean => out.has(row);
  const candidates = candidatesAmong(
    lines.filter((line) => !isOut(line)),
    shape,
    bounds,
  );
  const uses = rollup(
    candidates,
    ({ length }) => length,
    ({ label }) => label,
  );
  const recurs = ({ label }: Candidate): boolean => !!label && uses.get(label)! > 1;
  const sumsUp = summaryTest(grid, shape, bounds, out);

  const unsure: Candidate[] = [];
  let groupStart = firstRow;
  let covered: Span = [lastRow + 1, lastRow + 1];
  for (const [place, line] of candidates.entries()) {
    const { row, label = '', isApart } = line;
    // Max may be a student and SD a state, unless other summaries adjoin.
    const isAlone = !isApart && !candidates[place + 1]?.label && !out.has(row - 1);
    const mayBeName = isAlone && /^(?:min|max|s[de])$/i.test(label);
    if (line.ways.length === 0 || (mayBeName && row < lastRow)) continue;
    // A summary heads the table, closes a group, covers what the last one did, or the table as far as a few rows above.
    const isLate = row > lastRow - 20 && !recurs(line);
    const spans: Span[] = [row === firstRow ? [row + 1, lastRow + 1] : [groupStart, row]];
    if (isLate || out.has(row - 1)) spans.push(covered);
    if (isLate) spans.push(...cross([firstRow], range(row, Math.max(firstRow, row - (label ? 12 : 1)), -1)));
    const span = spans.find((one) => sumsUp(line, one));
    const isSummary = label ? (span ?? isApart) && !mayBeName : span && line.hasGap;
    const isTelling =
      /^(?:grand |sub-?)?totals?:?$/i.test(label) ||
      (isLate && row === lastRow && /^(?:sum|me|var|std)/i.test(label));
    if (isSummary) out.add(row);
    else if (span || isTelling) unsure.push(line);
    if (span && (isSummary || isApart)) covered = span;
    else if (isSummary && row > groupStart + 1) covered = [firstRow, row];
    if (isSummary || isTelling || recurs(line)) groupStart = row + 1;
  }
  // A label that recurs is a category, unless most of its rows are summaries.
  const recurring = candidates.filter(recurs);
  if (recurring.filter(isOut).length < 0.6 * recurring.length)
    for (const { row } of recurring) out.delete(row);

  // A few rows among the last summaries stand apart, so one more sign will do, or several summaries that skip them.
  const footer = candidates.filter(({ row }) => row >= covered[1]);
  const summaries = footer.some(isOut) ? footer.filter((line) => line.label ?? isOut(line)) : [];
  const isShort = footer.length - summaries.length < 6;
  for (const line of isShort && (summaries[0] ?? unsure[0]) ? footer : []) {
    const isSkipped = summaries.length > 1 && summaries.at(-1)!.row > line.row;
    const hasSign = line.label ?? sumsUp({ ...line, ways: ANY_STATISTIC }, covered);
    if (summaries[0] && (isSkipped || hasSign)) out.add(line.row);
    else unsure.push(line);
  }
  const asked = unsure.filter((line) => !isOut(line));
  if (asked[0])
    doubt(`Is ${asked[0].place()} a summary of other rows, or an observation?`, {
      'A summary: leave it out': { rowsLeftOut: [...new Set([...out, ...asked.map(({ row }) => row)])] },
      'An observation: keep it': { rowsLeftOut: [...out] },
    });
  return [...out];
}
