import type { ReactNode } from 'react';
import type { Data } from '../../scenario/data';
import { Head, Table } from '../../ui/Figure';
import { cellsBetween, numbersAsCsv } from './csvFile';
import { PAGE_ROWS, Pager, usePage } from './Pager';

/** The numbers that a panel holds, wherever they came from. */
export function NumbersView({ data }: { data: Data }): ReactNode {
  const csv = numbersAsCsv(data);
  const { names, rowCount } = csv;
  const [start, turnTo] = usePage(rowCount);
  return (
    <div className="table-view">
      <Table label="Numbers in use">
        <Head names={['#', ...names]} />
        <tbody>
          {cellsBetween(data, start, Math.min(rowCount, start + PAGE_ROWS)).map((row, index) => (
            <tr key={index}>
              <th scope="row">{start + index + 1}</th>
              {row.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      <Pager rowCount={rowCount} start={start} onTurn={turnTo} csv={csv} />
    </div>
  );
}
