import { max, range } from 'd3-array';
import { MAX_COLUMNS } from '../scenario/data';
import { quote } from '../scenario/refusal';
import { areNumbers, isWord } from './cells';
import { firstRows, gridOfRows, withoutBlankEnd, type Grid } from './grid';
import { Ambiguity } from './reading';

// Textbooks save space by printing each variable along a line: its name, then its values.

function turned(grid: Grid): Grid {
  const rows = firstRows(grid, grid.length);
  const columns = range(1, max(rows, ({ length }) => length)! + 1);
  return { ...gridOfRows((at) => rows.map((cells) => cells[at] ?? ''), columns), isSideways: true };
}

/** A few long lines, each a word and then numbers, could also be a few people with many measurements each. */
export function upright(grid: Grid, isSideways: boolean | undefined): Grid {
  if (isSideways !== undefined) return isSideways ? turned(grid) : grid;
  if (grid.length < 2 || grid.length > MAX_COLUMNS) return grid;
  const rows = firstRows(grid, grid.length).map(withoutBlankEnd);
  const isVariable = ([name = '', ...values]: string[]): boolean =>
    isWord(name) && values.length > rows.length && areNumbers(values) && !values.some(isWord);
  // A line of words is just how a header looks, so with one it takes longer lines to raise a doubt.
  const areLong = rows.every(({ length }) => length > 2 * rows.length + 1);
  if (!(areLong ? rows.some(isVariable) : rows.every(isVariable))) return grid;
  throw new Ambiguity({
    text: `Is ${quote(rows.find(isVariable)![0]!)} a variable, with its values beside it, or one observation?`,
    answers: [
      { label: 'A variable', choices: { isSideways: true } },
      { label: 'One observation', choices: { isSideways: false } },
    ],
  });
}
