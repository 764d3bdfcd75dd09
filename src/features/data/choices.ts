import type { Choices, Layout } from '../../tables/layout';

// What a change to one part of a layout does to the user's other choices.

/**
 * Each part rests on those in the lists before its own,
 * so a change to it leaves the later ones to be proposed again.
 */
const STAGES: readonly (readonly (keyof Layout)[])[] = [
  ['encoding', 'decimalMark', 'missingCode'],
  ['sheet', 'separator'],
  ['arrangement'],
  ['headerRows', 'firstNamedColumn', 'firstRow', 'lastRow', 'rowsLeftOut'],
];

const only = (choices: Choices, parts: readonly string[]): Choices =>
  Object.fromEntries(Object.entries(choices).filter(([part]) => parts.includes(part)));

/** What is true of the file on whichever panel it is read. */
export function fileChoices(choices: Choices): Choices {
  return only(choices, STAGES.flat());
}

export function withSplit(
  choices: Choices,
  change: Pick<Choices, 'sheet' | 'separator' | 'arrangement'>,
): Choices {
  return { ...only(choices, STAGES.slice(0, 2).flat()), ...change };
}

export function withColumns(choices: Choices, columns: readonly number[]): Choices {
  const { swapsSides: _, countColumn, classColumn, ...kept } = choices;
  const spare = Object.entries({ countColumn, classColumn }).filter(
    ([, column]) => column !== undefined && !columns.includes(column ?? -1),
  );
  return { ...kept, ...Object.fromEntries(spare), columns };
}

export function withCrossTable(choices: Choices, isCrossTable: boolean): Choices {
  return { ...fileChoices(choices), isCrossTable };
}

/** What can be done with a row, each with the choices that it leads to. */
export function rowActions(
  choices: Choices,
  layout: Layout,
  row: number,
  rowCount: number,
): [string, Choices][] {
  const { headerRows, firstRow, lastRow, rowsLeftOut } = layout;
  const without = (rows: readonly number[]): number[] => rows.filter((other) => other !== row);
  const { firstRow: _first, lastRow: _last, firstNamedColumn: _named, ...unplaced } = choices;
  // The other rows keep their use, though a summary may not match the rows that remain.
  const fixed = { ...choices, headerRows, firstRow, lastRow, rowsLeftOut: without(rowsLeftOut) };
  if (headerRows.includes(row))
    return [
      ['It is data', { ...fixed, headerRows: without(headerRows), firstNamedColumn: 0, firstRow: row }],
    ];
  const isInside = row >= firstRow && row <= lastRow;
  const actions: [isOffered: boolean, label: string, Choices][] = [
    [isInside && rowsLeftOut.includes(row), 'Put it back', { ...choices, rowsLeftOut: without(rowsLeftOut) }],
    [
      isInside && !rowsLeftOut.includes(row),
      'Leave it out',
      { ...choices, rowsLeftOut: [...rowsLeftOut, row] },
    ],
    [row < rowCount - 1, 'Make it the header', { ...unplaced, headerRows: [row] }],
    [
      headerRows.some((other) => Math.abs(other - row) === 1) && row < lastRow,
      'Add it to the header',
      {
        ...fixed,
        headerRows: [...headerRows, row].sort((a, b) => a - b),
        firstRow: Math.max(firstRow, row + 1),
      },
    ],
    [
      row !== firstRow,
      'Start here',
      { ...fixed, firstRow: row, lastRow: row > lastRow ? rowCount - 1 : lastRow },
    ],
    [row !== lastRow && row >= firstRow, 'End here', { ...fixed, lastRow: row }],
  ];
  return actions.filter(([isOffered]) => isOffered).map(([, label, changed]) => [label, changed]);
}
