import { range } from 'd3-array';
import { MAX_ROWS } from '../../scenario/data';
import { MAX_MAGNITUDE } from '../../scenario/quantities';
import { counted, quote, Refusal } from '../../scenario/refusal';
import { unitOf, type Row } from '../grid';
import type { Taken } from '../reading';
import { Categories } from './categories';
import type { Pass } from './pass';

const NO_CLASS = 'Unknown';

/** The rows that have a number in every chosen column, each as often as its count says. */
export function takeNumbers(pass: Pass): Pick<Taken, 'values' | 'summary'> {
  const { grid, names, sample } = pass.table;
  const { columns, countColumn, classColumn, firstRow, lastRow, missingCode } = pass.layout;
  const capacity = countColumn === null ? lastRow + 1 - firstRow : MAX_ROWS;
  const values = columns.map(() => new Float64Array(capacity));
  const classes = classColumn === null ? undefined : new Categories(pass, classColumn);
  const classIndexes = new Uint8Array(classes ? capacity : 0);
  let length = 0;

  const takeRow = (row: Row, count: number): boolean => {
    if (length + count > capacity)
      throw new Refusal('The limit is 1,000,000 values, and the counts add up to more.');
    for (let index = 0; index < columns.length; index++) {
      const value = row.number(columns[index]!, pass);
      if (Number.isNaN(value)) return pass.reject(row, columns[index]!);
      if (value === missingCode) return pass.reject(row, columns[index]!, ['no value', String(value)]);
      if (Math.abs(value) > MAX_MAGNITUDE)
        throw new Refusal(
          `The limit on a value is 1e100 in size, and ${unitOf(grid)} ${pass.line} has ${quote(row.cell(columns[index]!))}.`,
        );
      values[index]![length] = value;
      if (count > 1) values[index]!.fill(value, length, length + count);
    }
    if (classes) {
      const cell = row.cell(classes.column);
      classIndexes.fill(classes.indexOf(classes.hasValue(cell) ? cell : NO_CLASS), length, length + count);
    }
    length += count;
    return true;
  };
  const targets = range(pass.layout.width).map((column) => values[columns.indexOf(column)]);
  const takeRun = (first: number, end: number): number => {
    const next = grid.readRun?.({ first, end, targets, offset: length, notation: pass }) ?? first;
    length += next - first;
    return next;
  };
  pass.forEachRow(takeRow, countColumn === null && missingCode === null && !classes ? takeRun : undefined);
  if (length === 0)
    throw new Refusal(`No row has a number in every chosen column. ${pass.leftOut.notes().join(' ')}`);

  if (columns.some((column) => sample[column]!.some((cell) => cell.endsWith('%'))))
    pass.notes.push('Percentages are read as fractions: 50% is 0.5.');
  const { order = [], labels = [] } = classes?.finish() ?? {};
  return {
    values: {
      kind: 'numbers',
      columns: values.map((column) => (length < capacity ? column.slice(0, length) : column)),
      classes: classes && {
        name: names[classes.column]!,
        labels,
        codes: classIndexes.slice(0, length).map((index) => order.indexOf(index)),
      },
    },
    summary: `${counted(length, columns.length > 1 ? 'row' : 'value')} from ${columns.map((column) => pass.nameOf(column)).join(', ')}${classes ? `, with the classes in ${pass.nameOf(classes.column)}` : ''}`,
  };
}
