import { deviation, max, mean, median, min, range, sort, sum, variance } from 'd3-array';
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

/** Leaves out comments, repeats of the header, and rows with two of a summary's three signs: its label, its value, standing apart. */
export function proposeRowsLeftOut(grid: Grid, shape: Shape, bounds: RowLayout, doubt: Doubt): number[] {
  const [{ headerRows, firstRow, lastRow, width }, { lines, numeric }] = [bounds, shape];
  const header = headerRows.length && width + numeric.length > 1 ? lineAt(grid, headerRows[0]!).cells : [];
  const name = new RegExp(header.findLast(isWord)?.replace(/[^\p{L}\d ]/gu, '.') ?? '#', 'g');
  const found = [/#/g, /total|sum|mean|average/gi, name].flatMap((sign) => grid.search(sign));
  const rows = sort(new Set([...found, ...range(lastRow - 19, lastRow + 1)]), Number);
  const suspects = rows.filter((row) => row >= firstRow && row <= lastRow).map((row) => lineAt(grid, row));
  const isNoData = (line: Line): boolean => line.isComment || String(line.cells) === String(header);
  const out = new Set(suspects.filter(isNoData).map(({ row }) => row));
  const candidates = suspects.filter((line) => lastRow > firstRow + 1 && line.numbers && !isNoData(line));
  const upper = lines.filter(({ row }) => row >= firstRow && 2 * row <= firstRow + lastRow);
  const full = range(Math.min(60, width)).filter((at) => columnIn(upper, at).every(Boolean));

  const columns: number[][] = [];
  const notation = { decimalMark: grid.separator === ';' ? ',' : '.' } as const;
  const sumsUp = ({ cells, row }: Line, at: number, [from = 0, to]: number[], ways: Statistic[]): boolean => {
    const numberIn = (other: number) =>
      fits(grid, grid.row(other), width) ? grid.row(other).number(at, notation) : NaN;
    const all = (columns[at] ??= range(lastRow + 1).map(numberIn));
    const values = all.slice(from, to).filter((value, place) => !isNaN(value) && !out.has(from + place));
    return values.length > 1 && ways.some((way) => isRounded(cells[at]!, all[row]!, way(values)));
  };
  /** With no label, only a row near the end may be a summary, and small whole numbers add up by chance. */
  const unlabeled = ({ row, cells, isAfterBlank }: Line, hasGap: boolean): Statistic[] => {
    const towers = (at: number) =>
      !columnIn(upper, at).some((cell) => 1.5 * readNumber(cell) > readNumber(cells[at]!));
    if (row < lastRow - 4 || (!hasGap && row < firstRow + 3)) return [];
    if (isAfterBlank && isWord(cells[0]!)) return [sum, mean, min, max];
    if (hasGap || isAfterBlank) return /\d[.,]\d/.test(cells.join(' ')) ? [sum, mean] : hasGap ? [sum] : [];
    return row === lastRow &&
      cells.every(isNumber) &&
      numeric.every(towers) &&
      /[3-9]\d|\d.\d/.test(cells[0]!)
      ? [sum]
      : [];
  };

  // A summary closes a group of rows, heads the table, or sums it up as far as where the footer starts.
  let [since, footer] = [firstRow, Infinity];
  const [unsure, recurring]: [Line[], Line[]] = [[], []];
  for (const [place, line] of candidates.entries()) {
    const { row, cells, isAfterBlank } = line;
    // A label stands in the row, or alone above it. One with its own value in a sparse column is a block at the side.
    const caption = suspects.find((above) => above.row === row - 1 && !above.numbers)?.filled.join(' ');
    const own = cells.filter((_, at) => at <= full[0]! || full.includes(at) || !cells[at + 1]);
    const label = [...own, caption ?? ''].find(statisticsNamed) ?? '';
    const hasGap = full.some((at) => !cells[at] && (at === 0 || !numeric.includes(at)));
    const isApart = isAfterBlank || hasGap || label === caption || row >= footer;
    // Max may be a student and SD a state, unless more summaries follow.
    const mayBeName =
      !isApart && /^(?:min|max|s[de])$/i.test(label) && !candidates[place + 1]?.cells.some(statisticsNamed);
    const ways = statisticsNamed(label) ?? unlabeled(line, hasGap);
    if (ways.length === 0 || (mayBeName && row < lastRow)) continue;
    const recurs = label && lines.some((other) => other.row !== row && other.cells.includes(label));
    const isLate = row > lastRow - 20 && row > firstRow && !recurs;
    const ends = isLate ? range(row, label ? Math.max(firstRow, row - 12) : row - 1, -1) : [];
    const spans = [
      ...ends.map((end) => [firstRow, end]),
      row > firstRow ? [since, row] : [row + 1, lastRow + 1],
    ];
    const shown = numeric.filter((at) => isNumber(cells[at] ?? '')).slice(-3);
    const span = spans.find(
      (one) => shown.length && shown[label ? 'some' : 'every']((at) => sumsUp(line, at, one, ways)),
    );
    const isSummary = label ? (span ?? isApart) && !mayBeName : span && hasGap;
    const isTelling =
      /^(?:grand |sub-?)?totals?:?$/i.test(label) ||
      (isLate && row === lastRow && /^(?:sum|me|var|std)/i.test(label));
    if (isSummary) out.add(row);
    else if (span || isTelling) unsure.push(line);
    if (isLate && (isSummary || (span && isAfterBlank))) footer = span?.[1] ?? Math.min(footer, row);
    if (recurs) recurring.push(line);
    if (label) since = row;
  }
  // A label that recurs is a category, unless most of its rows are summaries.
  if (recurring.filter(({ row }) => out.has(row)).length < 0.6 * recurring.length)
    for (const { row } of recurring) out.delete(row);
  // Among mostly summaries, a row with an unknown label is one more.
  const inFooter = candidates.filter(({ row }) => row >= footer);
  const strangers = inFooter.filter(({ row }) => !out.has(row));
  if (inFooter.length > 2 * strangers.length) for (const { row } of strangers) out.add(row);
  const asked = [...unsure, ...(strangers.length < 6 ? strangers : [])].filter(({ row }) => !out.has(row));
  if (asked[0])
    doubt(`Is ${asked[0].place()} a summary of other rows, or an observation?`, {
      'A summary: leave it out': { rowsLeftOut: [...new Set([...out, ...asked.map(({ row }) => row)])] },
      'An observation: keep it': { rowsLeftOut: [...out] },
    });
  return [...out];
}
