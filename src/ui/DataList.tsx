import { memo, type ReactNode } from 'react';
import { rowCount, type Data } from '../scenario/data';
import { writeLinkNumber } from '../scenario/numberText';
import { plural } from './format';

/** The points of some data with all their digits, as far as the first `most`. */
export const DataList = memo(function DataList(props: {
  data: Data;
  most: number;
  className: string;
}): ReactNode {
  const { data, most, className } = props;
  const rows = rowCount(data);
  if (rows === 0) return null;
  const listed = Array.from({ length: Math.min(rows, most) }, (_, row) => {
    const cells = data.columns.map((column) => writeLinkNumber(column[row]!).replace('-', '−'));
    return cells.length > 1 ? `(${cells.join(',\u00a0')})` : cells[0];
  });
  return (
    <p className={className}>
      Data, {plural(rows, 'point')}: <b data-tone="data">{listed.join(', ')}</b>
      {rows > most && ', and so on'}
    </p>
  );
});
