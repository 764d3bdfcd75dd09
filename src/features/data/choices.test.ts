import { expect, test } from 'vitest';
import { openSource } from '../../tables/reader';
import { fileChoices, rowActions, withColumns, withSplit } from './choices';

const ONE = { kind: 'numbers', minColumns: 1, maxColumns: 1 };
const TEXT = 'Survey\nname,x\nAda,1.5\nBo,2.5\nCy,4.5\nDi,3.5\nTotal,12';

/** Presses buttons on rows, which count from 0, and gives the column's name and its values. */
async function after(presses) {
  const reader = await openSource(TEXT);
  let choices = {};
  for (const [row, button] of presses) {
    const { layout, rowCount } = reader.read(ONE, choices).outline;
    choices = new Map(rowActions(choices, layout, row, rowCount)).get(button);
    expect(choices, button).toBeDefined();
  }
  const { outline, taken } = reader.read(ONE, choices);
  return [outline.names[1], ...taken.values.columns[0]];
}

test.each([
  [[[3, 'Leave it out']], ['x', 1.5, 4.5, 3.5]],
  [[[6, 'Put it back']], ['x', 1.5, 2.5, 4.5, 3.5, 12]],
  [[[3, 'End here']], ['x', 1.5, 2.5]],
  [
    [
      [3, 'Leave it out'],
      [3, 'Start here'],
    ],
    ['x', 2.5, 4.5, 3.5],
  ],
  [
    [
      [3, 'Leave it out'],
      [2, 'Make it the header'],
    ],
    ['1.5', 4.5, 3.5],
  ],
  [[[2, 'Add it to the header']], ['x 1.5', 2.5, 4.5, 3.5]],
  [[[1, 'It is data']], ['Column 2', 1.5, 2.5, 4.5, 3.5]],
])('%j', async (presses, expected) => expect(await after(presses)).toEqual(expected));

test('a choice is dropped once what it rested on changes', () => {
  const choices = { encoding: 'macintosh', separator: ',', rowsLeftOut: [3], columns: [1], countColumn: 2 };
  expect(withSplit(choices, { separator: ';' })).toEqual({ encoding: 'macintosh', separator: ';' });
  expect(fileChoices(choices)).toEqual({ encoding: 'macintosh', separator: ',', rowsLeftOut: [3] });
  expect(withColumns(choices, [2])).not.toHaveProperty('countColumn');
  expect(withColumns(choices, [0]).countColumn).toBe(2);
});
