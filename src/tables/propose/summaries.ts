import { cross, deviation, max, mean, median, min, range, sort, sum, variance } from 'd3-array';
import { isNumber, isWord, readNumber } from '../cells';
import type { Grid } from '../grid';
import type { Doubt } from '../layout';
import { fits, type RowLayout } from '../table';
import { columnIn, lineAt, type Line, type Shape } from './shape';

type Statistic = (x: number[]) => number | undefined;
/** The summaries that people write under a column: their labels, and the values that each may have. */
const STATISTICS: [RegExp, Statistic[]][] = [
  [/^(?:(?:sub-?)?tota+le?s?|sum(?:me|a)?|somme|gesamt|合計|合计|итого|Σ)(?:[ .:(].*)?$|\btotal:?$/i, [sum]],
  [/\b(?:mean|average|avg|mittelwert|moyenne|promedio)\b|^(?:media|(?:over)?all:?)$/i, [mean, sum]],
  [/^m[eé]dian/i, [median]],
  [/^(?:s\.?d|std|sem?|var|varian[cz]e?)\b|^st(?:d|andard|\.)? ?(?:dev|err|abw)/i, [deviation, variance]],
  [/^(?:n|count|rows)[.:]?$/i, [(x) => x.length]],
  [/^(?:min|max|minimum|maximum|range)[.:]?$/i, [min, max, (x) => max(x)! - min(x)!]],
];
export const statisticsNamed = (label: string): Statistic[] | undefined =>
  STATISTICS.find(([pattern]) => pattern.test(label))?.[1];

/** Whether a value is `expected`, rounded to the digits that its cell has and by no more than 2%. */
function isRounded(cell: string, value: number, expected = NaN): boolean {
  const decimals = (/[.,](\d+)\D*$/.exec(cell)?.[1]!.length ?? 0) + (cell.endsWith('%') ? 2 : 0);
  const error = Math.abs(expected - value) - 1e-12 * Math.abs(value);
  return error <= Math.min(0.5001 * 10 ** -decimals, 0.02 * Math.abs(value));
}

/** The first row that a summary covers, and the row after its last. */
type Span = readonly [from: number, to: number];
type Candidate = Line & { label: string; hasGap: boolean; isApart: boolean };

/** Tests whether a line sums up a span in one of some ways, without the rows that are `out`.  */
function summaryTest(grid: Grid, { numeric }: Shape, { lastRow, width }: RowLayout, out: Set<number>) {
  const notation = { decimalMark: grid.separator === ';' ? ',' : '.' } as const;
  const numberAt = (row: number, at: number): number =>
    fits(grid, grid.row(row), width) ? grid.row(row).number(at, notation) : NaN;
  const columns: number[][] = [];
  return ({ cells, row, label }: Candidate, [from, to]: Span, ways: Statistic[]): boolean => {
    const matches = (at: number): boolean => {
      const column = (columns[at] ??= range(lastRow + 1).map((other) => numberAt(other, at)));
      const values = column.slice(from, to).filter((value, place) => !isNaN(value) && !out.has(from + place));
      return values.length > 1 && ways.some((way) => isRounded(cells[at]!, column[row]!, way(values)));
    };
    const shown = numeric.filter((at) => isNumber(cells[at] ?? '')).slice(-3);
    // A row of totals may hold a rate too, but a single digit matches by chance.
    const proofs = shown.filter(matches).map((at) => cells[at]);
    return (
      proofs.length > 0 && (proofs.length === shown.length || (label !== '' && /\d.*\d/.test(String(proofs))))
    );
  };
}

/** Leaves out comments, repeats of the header, and rows with two of a summary's three signs: its label, its value, standing apart. */
export function proposeRowsLeftOut(grid: Grid, shape: Shape, bounds: RowLayout, doubt: Doubt): number[] {
  const { headerRows, firstRow, lastRow, width } = bounds;
  const { lines, numeric } = shape;
  const header = headerRows.length && width + numeric.length > 1 ? lineAt(grid, headerRows[0]!).cells : [];
  const name = new RegExp(header.findLast(isWord)?.replace(/[^\p{L}\d ]/gu, '.') ?? '#', 'g');
  const found = [/#/g, /total|sum|mean|average/gi, name].flatMap((sign) => grid.search(sign));
  const rows = sort(new Set([...found, ...lines.map(({ row }) => row)]), Number);
  const suspects = rows.filter((row) => row >= firstRow && row <= lastRow).map((row) => lineAt(grid, row));
  const isNoData = (line: Line): boolean => line.isComment || String(line.cells) === String(header);
  const out = new Set(suspects.filter(isNoData).map(({ row }) => row));
  const upper = lines.filter(({ row }) => row >= firstRow && 2 * row <= firstRow + lastRow);
  const full = range(Math.min(60, width)).filter((at) => columnIn(upper, at).every(Boolean));
  const candidates = suspects.flatMap((line, place): Candidate[] => {
    const { cells, row } = line;
    if (lastRow < firstRow + 2 || !line.numbers || out.has(row)) return [];
    // A label stands in the row, or alone above it. One with its own value in a sparse column is a block at the side.
    const above = suspects[place - 1];
    const caption = above?.row === row - 1 && !above.numbers ? above.filled.join(' ') : '';
    const own = cells.filter((_, at) => at <= full[0]! || full.includes(at) || !cells[at + 1]);
    const label = [...own, caption].find(statisticsNamed) ?? '';
    const hasGap = full.some((at) => !cells[at] && (at === 0 || !numeric.includes(at)));
    return [
      { ...line, label, hasGap, isApart: line.isAfterBlank || hasGap || (label !== '' && label === caption) },
    ];
  });
  const sumsUp = summaryTest(grid, shape, bounds, out);

  /** With no label, only a row near the end may be a summary, and small whole numbers add up by chance. */
  const unlabeled = ({ row, cells, isAfterBlank, hasGap }: Candidate): Statistic[] => {
    if (row < lastRow - 4 || (!hasGap && row < firstRow + 3)) return [];
    if (isAfterBlank && isWord(cells[0]!)) return [sum, mean, min, max];
    if (hasGap || isAfterBlank) return /\d[.,]\d/.test(cells.join(' ')) ? [sum, mean] : hasGap ? [sum] : [];
    const towers = (at: number) =>
      !columnIn(upper, at).some((cell) => 1.5 * readNumber(cell) > readNumber(cells[at]!));
    const isLarge = cells.every(isNumber) && numeric.every(towers) && /[3-9]\d|\d.\d/.test(cells[0]!);
    return row === lastRow && isLarge ? [sum] : [];
  };

  const unsure: Candidate[] = [];
  const recurring = candidates.filter(
    ({ row, label }) => label && lines.some((other) => other.row !== row && other.cells.includes(label)),
  );
  /** The rows between a summary and those it covers, and a few last rows under it, with that span. */
  const beside = new Map<Candidate, Span>();
  let latest: Span | undefined;
  let since = firstRow;
  for (const [place, line] of candidates.entries()) {
    const { row, label, isApart, hasGap } = line;
    // Max may be a student and SD a state, unless more summaries follow.
    const mayBeName =
      !isApart && /^(?:min|max|s[de])$/i.test(label) && !candidates[place + 1]?.label && !out.has(row - 1);
    const ways = statisticsNamed(label) ?? unlabeled(line);
    if (ways.length === 0 || (mayBeName && row < lastRow)) continue;
    // A summary closes a group, covers what the last one did, or the table up to a few rows above. In the first row, it covers the rest.
    const isLate = row > lastRow - 20 && row > firstRow && !recurring.includes(line);
    const ends = isLate ? range(row, label ? Math.max(firstRow, row - 12) : row - 1, -1) : [];
    const group: Span = row > firstRow ? [since, row] : [row + 1, lastRow + 1];
    const spans = [
      group,
      ...(latest && (out.has(row - 1) || isLate) ? [latest] : []),
      ...cross([firstRow], ends),
    ];
    const span = spans.find((one) => sumsUp(line, one, ways));
    const isSummary = label ? (span ?? isApart) && !mayBeName : span && hasGap;
    const isTelling =
      /\btotals?:?$|^subtotal/i.test(label) ||
      (isLate && row === lastRow && /^(?:sum|me|var|std)/i.test(label));
    if (isSummary) out.add(row);
    else if (span || isTelling) unsure.push(line);
    if (label && (isSummary || isTelling || recurring.includes(line))) since = row + 1;
    if (!isSummary && !(span && isApart)) continue;
    latest = span ?? latest ?? [firstRow, row];
    const end = isLate && row > lastRow - 6 ? lastRow : row;
    for (const other of isLate ? candidates.slice(-32) : [])
      if (other.row >= latest[1] && other.row <= end) beside.set(other, latest);
      else if (other.row >= latest[0]) beside.delete(other);
  }
  // A label that recurs is a category, unless most of its rows are summaries.
  if (recurring.filter(({ row }) => out.has(row)).length < 0.6 * recurring.length)
    for (const { row } of recurring) out.delete(row);
  // A row among summaries stands apart, so one more sign will do. So will several summaries that skip it.
  const summaries = [...beside.keys()].filter(({ row, label }) => label || out.has(row));
  for (const [line, span] of beside) {
    const isSkipped = summaries.length > 1 && summaries.at(-1)!.row > line.row;
    const hasSign =
      line.label ||
      sumsUp(
        line,
        span,
        STATISTICS.flatMap(([, ways]) => ways),
      );
    if (summaries.some(({ row }) => out.has(row)) && (isSkipped || hasSign)) out.add(line.row);
  }
  const asked = [...unsure, ...beside.keys()].filter(({ row }) => !out.has(row));
  if (asked[0])
    doubt(`Is ${asked[0].place()} a summary of other rows, or an observation?`, {
      'A summary: leave it out': { rowsLeftOut: [...new Set([...out, ...asked.map(({ row }) => row)])] },
      'An observation: keep it': { rowsLeftOut: [...out] },
    });
  return [...out];
}
