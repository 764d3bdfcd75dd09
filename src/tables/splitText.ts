import { isMissing, isNumber } from './cells';
import { asList, firstRows, withoutBlankEnd, type Grid } from './grid';
import { plainText } from './plainText';
import { Ambiguity, type Choices } from './reading';
import { findSeparator } from './separator';
import { textGrid } from './textGrid';

const SAMPLE_ROWS = 200;

/** One line of values is a list. Lines of bare numbers that end unevenly could be a list or a table. */
function isList(grid: Grid): boolean {
  const written = firstRows(grid, SAMPLE_ROWS);
  const rows = written.map(withoutBlankEnd);
  const [first = [], last = []] = [rows[0], rows.at(-1)];
  if (last.length > 1 && (rows.length === 1 || (rows.length === 2 && first.length === 1))) return true;
  const isBare = rows.flat().every((cell) => isNumber(cell) || isMissing(cell));
  const isUneven = [written, rows].every((all) => new Set(all.map(({ length }) => length)).size > 1);
  if (!isBare || !isUneven) return false;
  throw new Ambiguity({
    text: 'The lines hold different numbers of values. Are they one list, or the rows of a table?',
    answers: [
      { label: 'One list of values', choices: { isList: true } },
      { label: 'A table with columns', choices: { isList: false } },
    ],
  });
}

export function splitText(original: string, choices: Choices): Grid {
  const text = /[^\s,;]/.test(original) ? plainText(original) : '';
  const grid = textGrid(text, choices.separator ?? findSeparator(text));
  return (choices.isList ?? isList(grid)) ? asList(grid) : grid;
}
