import { greatest, mean, range, sum } from 'd3-array';
import { folded, isNumber, isWord, readNumber } from '../cells';
import type { Grid } from '../grid';
import type { Doubt, Layout } from '../layout';
import { columnIn, filledIn, isComment, lineAt, placeOf, type Line } from '../lines';
import { isRoundingOf, statisticNamed, TOTAL, type Statistic } from '../statistics';
import { fits } from '../table';
import type { Block } from './block';

type Bounds = Pick<Layout, 'headerRows' | 'firstRow' | 'lastRow' | 'width' | 'decimalMark'>;

/** A summary shows two signs of three: a summary's label, a value that sums up the rows above, and standing apart from them. */
export function proposeRowsLeftOut(grid: Grid, block: Block, bounds: Bounds, doubt: Doubt): number[] {
  const [{ body, numeric }, { headerRows, firstRow, lastRow, decimalMark }] = [block, bounds];
  const lines = block.lines.filter(({ row }) => row >= firstRow);
  const find = (pattern: RegExp): Line[] =>
    grid
      .search(pattern)
      .filter((row) => row >= firstRow && row <= lastRow)
      .map((row) => lineAt(grid, row));
  // Files that were joined repeat their header, and comments may stand anywhere.
  const header =
    headerRows.length > 0 && block.width + numeric.length > 1 ? lineAt(grid, headerRows[0]!).cells : [];
  const name = header.findLast(isWord)?.replace(/[^\p{L}\d ]/gu, '.');
  const repeats = name
    ? find(new RegExp(name, 'g')).filter(({ cells }) => String(cells) === String(header))
    : [];
  const comments = find(/#[# ]/g).filter(isComment);
  const out = new Set([...repeats, ...comments].map(({ row }) => row));
  if (numeric.length === 0 || lines.length < 3) return [...out];

  const columns: number[][] = [];
  const sumsUp = ({ cells }: Line, statistic: Statistic, from: number, to: number): boolean[] =>
    numeric
      .filter((column) => isNumber(cells[column] ?? ''))
      .slice(-3)
      .map((column) => {
        columns[column] ??= range(lastRow + 1).map((row) => {
          const cells = grid.row(row);
          return fits(grid, cells, bounds.width) ? cells.number(column, bounds) : NaN;
        });
        const values = columns[column]
          .slice(from, to)
          .filter((value, at) => !Number.isNaN(value) && !out.has(from + at));
        return (
          values.length > 1 &&
          statistic(values).some((value) => isRoundingOf(cells[column]!, value, decimalMark))
        );
      });
  // A word in a sparse column on the right belongs to a block at the side.
  const dense = range(60).filter(
    (column) => columnIn(body, column).filter(Boolean).length >= 0.8 * body.length,
  );
  const labelOf = ({ cells }: Line): string =>
    cells.find(
      (cell, column) => (column <= (dense[0] ?? 0) || dense.includes(column)) && statisticNamed(cell),
    ) ?? '';
  const named = range(60).filter(
    (column) =>
      (column === 0 || !numeric.includes(column)) &&
      columnIn(lines.slice(0, Math.max(2, lines.length >> 1)), column).every(Boolean),
  );
  const hasGap = ({ cells }: Line): boolean => named.some((column) => !cells[column]);

  // Subtotals close a group of rows, or all the rows so far, or head them. If most such rows do not, the label is a category.
  const labeled = find(/total|sum|mean|average/gi).filter(
    (line) => /total|sum|mean|average/i.test(labelOf(line)) && line.cells.some(isNumber),
  );
  const closing = labeled.filter((line, at) => {
    const spans = [[(labeled[at - 1]?.row ?? firstRow - 1) + 1, line.row]];
    if (at === 0 || at === labeled.length - 1) spans.push([firstRow, line.row], [line.row + 1, lastRow + 1]);
    const hasValue = ([from, to]: number[]): boolean =>
      sumsUp(line, statisticNamed(labelOf(line))!, from!, to!).includes(true);
    return (line.isAfterBlank || hasGap(line) || spans.some(hasValue)) && out.add(line.row);
  });
  if (closing.length < 0.6 * labeled.length) for (const { row } of closing.splice(0)) out.delete(row);

  // The footer starts at the row from which the rest best sum up what is above it.
  const lastTotal = closing.findLast((line) => TOTAL.test(labelOf(line)));
  const tail = range(
    Math.max(
      firstRow + 2,
      lastRow - 19,
      closing.filter((line) => TOTAL.test(labelOf(line))).length > 1 ? lastTotal!.row : 0,
    ),
    lastRow + 1,
  ).map((row) => lineAt(grid, row));
  const categories = lines
    .filter(({ row, cells }) => !out.has(row) && cells.some(isNumber))
    .map((line) => [line.row, folded(labelOf(line))] as const);
  const footers = tail.map((start, at) => {
    const rows = tail.slice(at).flatMap((line, index, footer) => {
      if (!line.cells.some(isNumber)) return [];
      const over =
        index > 0 && !footer[index - 1]!.cells.some(isNumber) ? filledIn(footer[index - 1]!).join(' ') : '';
      const caption = statisticNamed(over) ? over : '';
      const label = caption || (line.cells.find(statisticNamed) ?? '');
      const statistic = categories.some(([row, other]) => row !== line.row && other === folded(label))
        ? undefined
        : statisticNamed(label);
      const isApart = start.isAfterBlank || hasGap(line) || caption !== '' || out.has(line.row);
      const hasValue = statistic
        ? sumsUp(line, statistic, firstRow, start.row).includes(true)
        : isApart &&
          line.row > lastRow - 2 &&
          (hasGap(line) || filledIn(line).every(isNumber)) &&
          (hasGap(line) || /[.,]\d|\d{3}/.test(filledIn(line).at(-1)!)) &&
          sumsUp(
            line,
            (values) => [sum(values), /[.,]\d/.test(filledIn(line).at(-1)!) ? mean(values) : undefined],
            firstRow,
            start.row,
          ).every(Boolean);
      return [
        { line, hasValue, signs: Number(statistic !== undefined) + Number(isApart) + Number(hasValue) },
      ];
    });
    const score =
      sum(rows, ({ signs, hasValue }) => (signs < 2 ? signs - 1.1 : hasValue ? 4 : 2)) +
      Number(start.isAfterBlank) / 2;
    return { start, rows, score, signed: rows.filter(({ signs }) => signs > 1).map(({ line }) => line) };
  });
  const {
    start,
    rows = [],
    signed = [],
  } = greatest(
    footers.toReversed().filter((footer) => footer.signed.length > 0),
    ({ score }) => score,
  ) ?? {};
  // Among mostly summaries, a row with an unknown label is one more. A student called Max may well tie for the top.
  const isLoneName =
    rows.length === 1 &&
    rows[0]!.signs === 2 &&
    rows[0]!.hasValue &&
    /^m(?:in|ax)$/i.test(labelOf(signed[0]!));
  const sure = isLoneName
    ? []
    : 2 * signed.length > rows.length
      ? tail.filter(({ row }) => row >= (start!.isAfterBlank && rows[0]!.signs < 2 ? signed[0]! : start!).row)
      : signed;
  for (const { row } of sure) out.add(row);

  // One sign alone raises a doubt where it is strong: the word Total, a last row called Mean, a last value that is the sum.
  const last = lineAt(grid, lastRow);
  const towers = (column: number): boolean =>
    /[.,]|^[3-9]\d|\d{3}/.test(last.cells[column] ?? '') &&
    !columnIn(lines.slice(0, -1), column).some(
      (cell) => 1.1 * readNumber(cell) > readNumber(last.cells[column]!),
    );
  const isBareSum =
    lines.length > 3 &&
    filledIn(last).every(isNumber) &&
    numeric.some(towers) &&
    sumsUp(last, (values) => [sum(values)], firstRow, lastRow).every(Boolean);
  const unsure = [
    ...(rows.length - signed.length < 6 ? rows.map(({ line }) => line) : []),
    ...labeled.filter((line) => /^(?:grand |sub-?)?totals?:?$/i.test(labelOf(line))),
    ...(isBareSum ||
    (/^(?:sum\w*|mean|median|variance|std\w*)\W*$/i.test(labelOf(last)) && labeled.length < 2)
      ? [last]
      : []),
  ].filter(({ row }) => !out.has(row));
  if (unsure[0])
    doubt(`Is ${placeOf(grid, unsure[0])} a summary of other rows, or an observation?`, [
      ['A summary: leave it out', { rowsLeftOut: [...new Set([...out, ...unsure.map(({ row }) => row)])] }],
      ['An observation: keep it', { rowsLeftOut: [...out] }],
    ]);
  return [...out];
}
