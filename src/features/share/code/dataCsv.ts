import { times } from '../../../math/arrays';
import { rowCount, type Data } from '../../../scenario/data';
import { writeLinkNumber } from '../../../scenario/numberText';

/** The file that a program reads: a header of plain names, and every digit of every value. */
export function dataCsv(data: Data): string {
  const header = data.columns.map((_, index) => `x${index + 1}`);
  const rows = times(rowCount(data), (row) => data.columns.map((column) => writeLinkNumber(column[row]!)));
  return [header, ...rows].map((cells) => `${cells.join(',')}\n`).join('');
}
