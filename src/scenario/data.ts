import { memoByObject } from '../math/memo';
import { momentsOf } from '../math/summaries/moments';
import { MAX_LABEL_LENGTH, type Input } from './inputs';
import { MAX_MAGNITUDE } from './quantities';
import { counted, grouped } from './refusal';

export const MAX_ROWS = 1_000_000;
export const MAX_COLUMNS = 8;

/** Columns of numbers, all of one length. Never changed in place: an edit makes a new `Data`. */
export interface Data {
  readonly columns: readonly Float64Array[];
  /** One header a column, or none at all. */
  readonly names: readonly string[];
  /** The built-in data set that these columns are from, unedited. */
  readonly dataset?: string;
  /** Set, with no columns, where a link names data too large to travel in it and that data is not loaded. */
  readonly missing?: string;
}

export const NO_DATA: Data = { columns: [], names: [] };

export function dataFrom(columns: readonly ArrayLike<number>[], names: readonly string[] = []): Data {
  if (!columns[0]?.length) return NO_DATA;
  return {
    columns: columns.map((column) => (column instanceof Float64Array ? column : Float64Array.from(column))),
    names,
  };
}

export function rowCount(data: Data): number {
  return data.columns[0]?.length ?? 0;
}

export function numberCount(data: Data): number {
  return rowCount(data) * data.columns.length;
}

const NO_VALUES = new Float64Array();

export function columnOf(data: Data, index = 0): Float64Array {
  return data.columns[index] ?? NO_VALUES;
}

type Lanes = readonly [number, number];

function mixedIn([first, second]: Lanes, column: Float64Array): Lanes {
  const words = new Int32Array(column.buffer, column.byteOffset, column.length * 2);
  for (let i = 0; i < words.length; i++) {
    first = Math.imul(first ^ words[i]!, 0x9e3779b1);
    first ^= first >>> 15;
    second = Math.imul(second ^ words[i]!, 0x85ebca6b);
    second ^= second >>> 13;
  }
  return [first, second];
}

const lanesSoFar = memoByObject((data: Data): Lanes[] => [
  [0x811c9dc5 ^ data.columns.length, rowCount(data)],
]);

/** The hash after `count` columns. It is remembered, so large data can be hashed a column at a time, with pauses. */
export function hashColumns(data: Data, count: number): Lanes {
  const lanes = lanesSoFar(data);
  while (lanes.length <= count) lanes.push(mixedIn(lanes.at(-1)!, data.columns[lanes.length - 1]!));
  return lanes[count]!;
}

/** A 64-bit hash of the numbers (two multiplicative lanes), by which a link names data that it cannot carry. */
export const fingerprint = memoByObject((data: Data): string =>
  hashColumns(data, data.columns.length)
    .map((lane) => (lane >>> 0).toString(16).padStart(8, '0'))
    .join(''),
);

export interface DataInput extends Input<Data> {
  readonly minColumns: number;
  readonly maxColumns: number;
  /** The built-in data set that a link with no data gets, in place of `initial`. */
  readonly initialDataset?: string;
}

function dataFault(data: Data, minColumns: number, maxColumns: number): string | null {
  const { columns, names } = data;
  const rows = rowCount(data);
  if (columns.length === 0) return null;
  if (columns.length < minColumns)
    return `This panel needs at least ${minColumns} columns, not ${columns.length}.`;
  if (columns.length > maxColumns) {
    return `This panel takes at most ${counted(maxColumns, 'column')}, not ${columns.length}.`;
  }
  if (rows > MAX_ROWS) return `The limit is 1,000,000 rows, and this has ${grouped(rows)}.`;
  if (columns.some((column) => column.length !== rows)) {
    return `The columns differ in length: ${columns.map((column) => column.length).join(', ')}.`;
  }
  if (names.length > 0 && names.length !== columns.length) return 'There must be one name for each column.';
  if (names.some((name) => name.length > MAX_LABEL_LENGTH))
    return `A name can have at most ${MAX_LABEL_LENGTH} characters.`;
  const inRange = columns
    .map(momentsOf)
    .every(({ min, max, mean }) => Math.max(-min, max) <= MAX_MAGNITUDE && !Number.isNaN(mean));
  return inRange ? null : 'Every value must be a number from -1e100 to 1e100.';
}

/** A panel's data. It is always declared under the key `data`. */
export function data(options: {
  initial?: Data;
  initialDataset?: string;
  minColumns?: number;
  maxColumns: number;
}): DataInput {
  const { minColumns = 1, maxColumns } = options;
  return {
    initial: NO_DATA,
    ...options,
    kind: 'data',
    label: 'Data',
    minColumns,
    fault: (value) => dataFault(value, minColumns, maxColumns),
    describe: (value) => value.dataset ?? `of ${counted(rowCount(value), 'point')}`,
  };
}

export function sameData(a: Data, b: Data): boolean {
  return (
    a === b ||
    (a.missing === b.missing && String(a.names) === String(b.names) && fingerprint(a) === fingerprint(b))
  );
}
