import { memoByObject } from '../math/memo';
import { momentsOf } from '../math/summaries/moments';
import { MAX_LABEL_LENGTH, type Input } from './inputs';
import { MAX_MAGNITUDE } from './quantities';
import { counted, grouped } from './refusal';

export const MAX_ROWS = 1_000_000;
export const MAX_COLUMNS = 8;

/** The groups that the rows are known to belong to, such as species. */
export interface Classes {
  readonly labels: readonly string[];
  /** For each row, the index of its label. Missing data has none. */
  readonly codes: Uint8Array;
}

const MAX_CLASSES = 20;

/** Columns of numbers, all of one length. Never changed in place: an edit makes a new `Data`. */
export interface Data {
  readonly columns: readonly Float64Array[];
  /** One header a column, or none at all. */
  readonly names: readonly string[];
  readonly classes?: Classes;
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

/**
 * Storage and files hold only columns, so the classes go there as one more.
 * Their labels stay in the link, as names do.
 */
export const storedColumns = memoByObject(({ columns, classes }: Data): readonly Float64Array[] =>
  classes?.codes.length ? [...columns, new Float64Array(classes.codes)] : columns,
);

/** The data that a link names, from the columns that were stored for it. */
export function withStoredColumns({ names, classes }: Data, found: Data): Data {
  const stored = storedColumns(found);
  if (!classes) return { columns: stored, names };
  return {
    columns: stored.slice(0, -1),
    names,
    classes: { ...classes, codes: new Uint8Array(stored.at(-1)!) },
  };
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
  [0x811c9dc5 ^ storedColumns(data).length, rowCount(data)],
]);

/**
 * The hash after `count` columns.
 * It is remembered, so large data can be hashed a column at a time, with pauses.
 */
export function hashColumns(data: Data, count: number): Lanes {
  const lanes = lanesSoFar(data);
  while (lanes.length <= count) lanes.push(mixedIn(lanes.at(-1)!, storedColumns(data)[lanes.length - 1]!));
  return lanes[count]!;
}

/**
 * A 64-bit hash of the numbers (two multiplicative lanes), by which a link names data that it cannot carry.
 */
export const fingerprint = memoByObject((data: Data): string =>
  hashColumns(data, storedColumns(data).length)
    .map((lane) => (lane >>> 0).toString(16).padStart(8, '0'))
    .join(''),
);

export interface DataInput extends Input<Data> {
  readonly minColumns: number;
  readonly maxColumns: number;
  /** The built-in data set that a link with no data gets, in place of `initial`. */
  readonly initialDataset?: string;
}

const classesFault = memoByObject(({ labels, codes }: Classes): string | null => {
  if (labels.length > MAX_CLASSES) return `The limit is ${MAX_CLASSES} classes, not ${labels.length}.`;
  if (labels.some((label) => label.length > MAX_LABEL_LENGTH))
    return `A class's name can have at most ${MAX_LABEL_LENGTH} characters.`;
  const isUsed = new Uint8Array(256);
  for (let row = 0; row < codes.length; row++) isUsed[codes[row]!] = 1;
  return isUsed.indexOf(0) === labels.length && !isUsed.includes(1, labels.length)
    ? null
    : 'Every row must be in one of the classes, and every class must have a row.';
});

function dataFault(data: Data, minColumns: number, maxColumns: number): string | null {
  const { columns, names, classes } = data;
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
  if (classes && classes.codes.length !== rows) return 'There must be one class for each row.';
  if (classes && classesFault(classes)) return classesFault(classes);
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
    (a.missing === b.missing &&
      String(a.names) === String(b.names) &&
      String(a.classes?.labels) === String(b.classes?.labels) &&
      fingerprint(a) === fingerprint(b))
  );
}
