import { quote } from '../../scenario/refusal';
import { areNumbers, distinctCount, isNumber, isWord } from '../cells';
import { firstRows, withoutBlankEnd, type Grid } from '../grid';
import type { Doubt, Layout } from '../layout';

/** One line of values is a list, unless it is a file's header. Uneven lines of numbers, or a few long ones, raise a doubt. */
export function proposeArrangement(grid: Grid, isFile: boolean, doubt: Doubt): Layout['arrangement'] {
  const written = firstRows(grid, grid.length > 8 && grid.row(0).length > 100 ? 0 : 200);
  const rows = written.map(withoutBlankEnd);
  const [first = [], last = [], table] = [rows[0], rows.at(-1), { arrangement: 'table' } as const];
  const isHeader = isFile && distinctCount(last.filter((cell) => isWord(cell) && cell[1])) === last.length;
  if (last.length > 1 && (rows.length === 1 ? !isHeader : rows.length === 2 && first.length === 1))
    return 'list';
  const isUneven = [written, rows].every((all) => distinctCount(all.map(({ length }) => length)) > 1);
  if (isUneven && rows.flat().every((cell) => isNumber(cell) || !cell))
    doubt('The lines hold different numbers of values. Are they one list, or the rows of a table?', {
      'One list': { arrangement: 'list' },
      'A table': table,
    });
  const variables = rows.filter(
    ([name = '', ...values]) =>
      isWord(name) && values.length > rows.length && areNumbers(values) && !values.some(isWord),
  );
  // A line of words is just how a header looks, so with one it takes longer lines to raise a doubt.
  const areLong = rows.every(({ length }) => length > 2 * rows.length + 1);
  if (rows.length > 1 && rows.length <= 8 && variables.length >= (areLong ? 1 : rows.length))
    doubt(`Is ${quote(variables[0]![0]!)} a variable, with its values beside it, or one observation?`, {
      'A variable': { arrangement: 'sideways' },
      'One observation': table,
    });
  return 'table';
}
