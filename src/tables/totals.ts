import { mean, range } from 'd3-array';
import { quote } from '../scenario/refusal';
import { folded, isNumber, readNumber } from './cells';
import { cellsOf, type Grid } from './grid';
import { Ambiguity } from './reading';

// Rows that sum up a table are not observations.

/** A row with this label is a total wherever it stands. */
export const TOTAL = /^(?:grand |sub-?)?totals?:?$/i;
const SUMMARY =
  /^(?:totals?|totale|totaal|sum|summe|somme|suma|gesamt|mean|mittelwert|moyenne|median|sd|std|stdev|standard deviation|variance|minimum|maximum)\b(?: ?\(.*\)|[ .]\w+)?[.:]?$|\btotal:?$|^(?:合計|合计|итого|Σ)/i;
/** These can also be a name or a grade, so they count only beside another summary, or if their value fits. */
const PERHAPS_SUMMARY = /^(?:min|max|n|count|rows|all|overall)[.:]?$|\b(?:average|avg|mean)\b/i;
const MAX_SUMMARY_ROWS = 12;

function holdsMean(cells: readonly string[], above: readonly string[][]): boolean {
  return cells.some((cell, column) => {
    const expected = mean(above, (other) => readNumber(other[column] ?? '')) ?? NaN;
    return Math.abs(readNumber(cell) - expected) <= 0.01 * Math.abs(expected) + 0.05;
  });
}

/** A summary's name on a line of its own, with its value on the last line below it. */
export function labelsLastRow(grid: Grid, row: number): boolean {
  if (row !== grid.length - 2) return false;
  const [label, ...others] = cellsOf(grid.row(row)).filter(Boolean);
  const isSummary =
    label !== undefined && others.length === 0 && (SUMMARY.test(label) || /^(?:average|avg):?$/i.test(label));
  return (
    isSummary &&
    cellsOf(grid.row(row + 1))
      .filter(Boolean)
      .every(isNumber)
  );
}

/** The labeled summaries among the last rows. A label that also occurs higher up is a category. */
export function summaryRows(grid: Grid, firstRow: number, sample: (end: number) => string[][]): Set<number> {
  if (grid.length - 2 > firstRow && labelsLastRow(grid, grid.length - 2))
    return new Set([grid.length - 2, grid.length - 1]);
  const rows = new Set<number>();
  const last = range(Math.max(firstRow + 1, grid.length - MAX_SUMMARY_ROWS), grid.length).reverse();
  const labeled: [row: number, label: string][] = [];
  for (const row of last) {
    const cells = cellsOf(grid.row(row));
    const label = cells.find((cell) => SUMMARY.test(cell) || PERHAPS_SUMMARY.test(cell));
    if (label !== undefined) labeled.push([row, label]);
    else if (cells.some(isNumber)) break;
  }
  const above = labeled.length > 0 ? sample(labeled.at(-1)![0]) : [];
  for (const [row, label] of labeled.toReversed()) {
    const cells = cellsOf(grid.row(row));
    const column = cells.indexOf(label);
    if (!cells.some(isNumber) && !TOTAL.test(label)) continue;
    if (above.some((other) => folded(other[column] ?? '') === folded(label))) continue;
    const isBorneOut = /^(?:n|count|rows)\b/i.test(label)
      ? cells.includes(String(row - firstRow))
      : !/^m(?:in|ax)/i.test(label) && holdsMean(cells, above);
    const hasGaps = cells.some((cell, index) => cell === '' && above.every((other) => other[index]));
    if (SUMMARY.test(label) || isBorneOut || hasGaps || rows.size > 0 || labeled.length > 1) rows.add(row);
  }
  return rows;
}

/**
 * Whether a last value with no label sums up the others. If its row has gaps where theirs have none, their sum
 * or their mean does. Otherwise only their sum could, and the user is asked.
 */
export function endsInSum(values: Float64Array, cell: string, hasGaps: boolean): boolean {
  const [others, last] = [values.subarray(0, -1), values.at(-1)!];
  const decimals = /[.,](\d+)$/.exec(cell)?.[1]!.length ?? 0;
  const slack = 1e-12 * Math.abs(last) + (hasGaps ? 0.5 * 10 ** -decimals : 0);
  let total = 0;
  for (let index = 0; index < others.length; index++) total += others[index]!;
  if (hasGaps && decimals > 0 && others.length > 2 && Math.abs(total / others.length - last) <= slack)
    return true;
  if (others.length < 2 || last === 0 || Math.abs(total - last) > slack) return false;
  if (hasGaps) return true;
  // Small whole numbers add up by chance, as in 1, 2, 3, 6.
  if (
    others.length < 3 ||
    (Number.isInteger(last) && Math.abs(last) < 30) ||
    others.some((value) => Math.abs(value) >= Math.abs(last))
  )
    return false;
  throw new Ambiguity({
    text: `The last value, ${quote(cell)}, is the sum of all the others. Is it a total?`,
    answers: [
      { label: 'A total: leave it out', choices: { endsInTotal: true } },
      { label: 'A value: keep it', choices: { endsInTotal: false } },
    ],
  });
}
