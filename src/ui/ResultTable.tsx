import type { ReactNode } from 'react';
import { Head, Table } from './Figure';
import type { Tone } from './tone';

interface ResultTableProps {
  label: string;
  head: readonly ReactNode[];
  /** Each has its name, and then its cells. */
  rows: readonly (readonly ReactNode[])[];
  /** Of each column of cells, and of each row's name. */
  tones?: readonly (Tone | undefined)[];
  rowTones?: readonly Tone[];
  /** A last row of another form, such as a sum. */
  children?: ReactNode;
}

/** A table in which every row has a name, and a cell under each further heading. */
export function ResultTable({ label, head, rows, tones, rowTones, children }: ResultTableProps): ReactNode {
  return (
    <Table label={label}>
      <Head names={head} />
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row" data-tone={rowTones?.[row]}>
              {name}
            </th>
            {cells.map((cell, column) => (
              <td key={column} data-tone={tones?.[column]}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
        {children}
      </tbody>
    </Table>
  );
}
