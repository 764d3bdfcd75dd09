import { range } from 'd3-array';
import type { ReactNode } from 'react';
import { rowCount as rowsIn, type Data } from '../../scenario/data';
import { writeLinkNumber } from '../../scenario/numberText';
import { csvLines } from '../../tables/csv';
import { Head, Table } from '../../ui/Figure';
import { pause } from '../../ui/pause';
import { PAGE_ROWS, Pager, usePage } from './Pager';

/** The numbers that a panel holds, wherever they came from. */
export function NumbersView({ data }: { data: Data }): ReactNode {
  const rowCount = rowsIn(data);
  const [start, turnTo] = usePage(rowCount);
  const names = data.columns.map((_, index) => data.names[index] ?? `x${index + 1}`);
  const cells = (from: number, to: number): string[][] =>
    range(from, Math.min(to, rowCount)).map((row) =>
      data.columns.map((column) => writeLinkNumber(column[row]!)),
    );
  const lines = (from: number, to: number): Promise<string> => pause().then(() => csvLines(cells(from, to)));
  return (
    <div className="table-view">
      <Table label="Numbers in use">
        <Head names={['#', ...names]} />
        <tbody>
          {cells(start, start + PAGE_ROWS).map((row, index) => (
            <tr key={index}>
              <th scope="row">{start + index + 1}</th>
              {row.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      <Pager rowCount={rowCount} start={start} onTurn={turnTo} csv={{ names, rowCount, lines }} />
    </div>
  );
}
