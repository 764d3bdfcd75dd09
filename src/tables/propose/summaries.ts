import { deviation, group, index, max, mean, median, min, range, sort, sum, variance } from 'd3-array';
import { isNumber, isWord, readNumber } from '../cells';
import type { Grid } from '../grid';
import type { Doubt } from '../layout';
import { fits, type RowLayout } from '../table';
import { areCopies, columnIn, lineAt, recursIn, type Line, type Shape } from './shape';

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
const ALL_WAYS = STATISTICS.flatMap(([, ways]) => ways);
/** Max may be a student, and SD a state. */
const NAME_LIKE = /^(?:min|max|s[de])$/i;
const TOTAL = /^(?:grand |sub-?)?totals?:?$/i;
export const statisticsNamed = (label: string): Statistic[] | undefined =>
  STATISTICS.find(([pattern]) => pattern.test(label))?.[1];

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
  const top = lines.find(({ numbers }) => numbers > 0)?.row;
  const greatestIn = (at: number, but: number) =>
    max(upper, ({ row, cells }) => (row === but ? NaN : readNumber(cells[at] ?? '')))!;
  const towers = (row: number, cells: string[]): Statistic[] =>
    numeric.some((at) => readNumber(cells[at] ?? '') < 1.5 * greatestIn(at, row)) ? [] : [sum];
  /** With no label, only the first row or one near the end may be a summary, and small whole numbers add up by chance. */
  const unlabeled = ({ row, cells, isAfterBlank }: Line, hasGap: boolean): Statistic[] => {
    if (row === top && isWord(cells[0]!) && max(cells, (cell) => readNumber(cell))! > 999)
      return towers(row, cells);
    if (row < lastRow - 4 || (!hasGap && row < firstRow + 3)) return [];
    if (isAfterBlank && isWord(cells[0]!)) return [sum, mean, min, max];
    if (hasGap || isAfterBlank) return /\d[.,]\d/.test(cells.join(' ')) ? [sum, mean] : hasGap ? [sum] : [];
    if (row < lastRow || !cells.every(isNumber) || !/[3-9]\d|\d.\d/.test(cells[0]!)) return [];
    return towers(row, cells);
  };
  return lines.flatMap((line, place) => {
    const { cells, row } = line;
    if (!line.numbers || lastRow < firstRow + 2) return [];
    // A label stands in the row, or alone above it. One with its own value in a sparse column is a block at the side.
    const above = lines[place - 1];
    const caption = above?.row === row - 1 && !above.numbers ? above.filled.join(' ') : '';
    const own = cells.filter((_, at) => at <= full[0]! || full.includes(at) || !cells[at + 1]);
    const label = [...own, caption].find(statisticsNamed) ?? '';
    const hasGap = full.some((at) => !cells[at] && (at === 0 || !numeric.includes(at)));
    const isApart = line.isAfterBlank || hasGap || (label !== '' && label === caption);
    const ways = statisticsNamed(label) ?? unlabeled(line, hasGap);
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

/** The rows that the shape was taken from, and any others that may be a comment, a summary or the header again. */
function suspectsIn(grid: Grid, { lines }: Shape, { firstRow, lastRow }: RowLayout, header?: Line): Line[] {
  const name = new RegExp(header?.cells.findLast(isWord)?.replace(/[^\p{L}\d ]/gu, '.') ?? '#', 'g');
  const found = [/#/g, /total|sum|mean|average/gi, name].flatMap((sign) => grid.search(sign));
  const known = index(lines, ({ row }) => row);
  const rows = [...found, ...known.keys()].filter((row) => row >= firstRow && row <= lastRow);
  return sort(new Set(rows), Number).map((row) => known.get(row) ?? lineAt(grid, row));
}

/** Leaves out comments, repeats of the header, and rows with two of a summary's three signs: its label, its value, standing apart. */
export function proposeRowsLeftOut(grid: Grid, shape: Shape, bounds: RowLayout, doubt: Doubt): number[] {
  const { headerRows, firstRow, lastRow, width } = bounds;
  const mayRepeat = headerRows.length > 0 && width + shape.numeric.length > 1;
  const header = mayRepeat ? lineAt(grid, headerRows[0]!) : undefined;
  const suspects = suspectsIn(grid, shape, bounds, header);
  const isNoData = (line: Line): boolean => line.isComment || areCopies(line, header);
  const out = new Set(suspects.filter(isNoData).map(({ row }) => row));
  const isOut = ({ row }: Line): boolean => out.has(row);
  const others = suspects.filter((line) => !isOut(line));
  const candidates = candidatesAmong(others, shape, bounds);
  const byLabel = group(candidates, ({ label }) => label);
  const recurs = ({ label }: Candidate): boolean => label !== '' && byLabel.get(label)!.length > 1;
  const sumsUp = summaryTest(grid, shape, bounds, out);

  const unsure: Candidate[] = [];
  let groupStart = firstRow;
  let covered: Span = [lastRow + 1, lastRow + 1];
  for (const [place, line] of candidates.entries()) {
    const { row, label, isApart } = line;
    const next = candidates[place + 1]?.label ?? '';
    // A total below does not vouch for Max, since its own value shows whether Max is counted.
    const hasCompany =
      out.has(row - 1) || (next !== '' && (recurs(line) || statisticsNamed(next)![0] !== sum));
    const mayBeName = NAME_LIKE.test(label) && !isApart && !hasCompany;
    if (line.ways.length === 0 || (mayBeName && row < lastRow)) continue;
    // A summary heads the table or its first rows, closes a group, covers what the last one did, or the table as far as a few rows above.
    const isLate = row > lastRow - 20 && !recurs(line);
    const spans: Span[] = [place === 0 ? [row + 1, lastRow + 1] : [groupStart, row]];
    if (place === 0 && !label) for (const end of candidates.slice(3, 40)) spans.push([row + 1, end.row]);
    if (isLate || out.has(row - 1)) spans.push(covered);
    const ends = isLate ? range(row, Math.max(firstRow, row - (label ? 12 : 1)), -1) : [];
    const span = [...spans, ...ends.map((end): Span => [firstRow, end])].find((one) => sumsUp(line, one));
    const isSummary = label ? (span ?? isApart) && !mayBeName : span && line.hasGap;
    const isTelling =
      TOTAL.test(label) ||
      (place === 0 && /^total /i.test(label) && !recurs(line)) ||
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

  // A few rows among the last summaries stand apart. Each needs one more sign, or several summaries that skip it.
  const footer = candidates.filter(({ row }) => row >= covered[1]);
  const summaries = footer.filter((line) => line.label || isOut(line));
  const strangers = footer.filter((line) => !summaries.includes(line));
  const isProven = (line: Candidate): boolean =>
    (summaries.length > 1 && summaries.at(-1)!.row > line.row) ||
    sumsUp({ ...line, ways: ALL_WAYS }, covered);
  if (strangers.length < 6 && footer.some((line) => isOut(line) || unsure.includes(line))) {
    if (footer.some(isOut) && strangers.every(isProven)) for (const { row } of footer) out.add(row);
    else unsure.push(...footer);
  }
  const asked = unsure.filter((line) => !isOut(line));
  // Sections start at the first row, each with a name that stands alone and does not come again.
  const lone = others.filter((line) => shape.numeric.at(-1) && !line.filled[1] && isWord(line.cells[0]!));
  const rest = others.filter((line) => !lone.includes(line));
  const headings = lone[0]?.row === firstRow && lone[1] ? lone.filter((line) => !recursIn(rest, line)) : [];
  const odd = [...asked, ...headings];
  const kind = asked[0] ? 'summary' : 'heading';
  if (odd[0])
    doubt(`Is ${odd[0].place()} a ${kind}${asked[0] ? ' of other rows' : ''}, or an observation?`, {
      [`A ${kind}: leave it out`]: { rowsLeftOut: [...new Set([...out, ...odd.map(({ row }) => row)])] },
      'An observation: keep it': { rowsLeftOut: [...out] },
    });
  return [...out];
}
