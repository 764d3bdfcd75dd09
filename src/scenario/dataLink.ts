import { memoByObject } from '../math/memo';
import { dataFrom, fingerprint, MAX_COLUMNS, NO_DATA, type Data, type DataInput } from './data';
import { joinList, splitList } from './inputs';
import { readLinkNumber, writeLinkNumber } from './numberText';
import { quote, Refusal } from './refusal';

// The data is one input that is spread over several keys of a link.

/**
 * A built-in data set's named columns, or by default its first `maxColumns` numeric ones.
 * It refuses unknown names.
 */
export type DatasetLookup = (name: string, columns: readonly string[], maxColumns: number) => Data;

export type Entries = [key: string, text: string][];

export function isDataKey(key: string): boolean {
  return /^(dataset|columns|classes|class|stored|x\d*)$/.test(key);
}

function readColumn(key: string, listed: string): number[] {
  try {
    return splitList(listed).map(readLinkNumber);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`In ${key}, ${error.message}`) : error;
  }
}

/** `classes` lists the labels, and `class` gives each row's, counting from 1. */
function readClasses(keys: ReadonlyMap<string, string>): Pick<Data, 'classes'> | undefined {
  if (!keys.has('classes') && !keys.has('class')) return undefined;
  const labels = splitList(keys.get('classes') ?? '');
  if (labels.length === 0) throw new Refusal('Name the classes too, as in classes=A,B.');
  const numbers = readColumn('class', keys.get('class') ?? '');
  if (numbers.some((number) => labels[number - 1] === undefined))
    throw new Refusal(`In class, each value must be a whole number from 1 to ${labels.length}.`);
  return { classes: { labels, codes: Uint8Array.from(numbers, (number) => number - 1) } };
}

/** Reads the data from a link's data keys, of which there is at least one. */
export function readData(keys: ReadonlyMap<string, string>, input: DataInput, lookUp: DatasetLookup): Data {
  const names = splitList(keys.get('columns') ?? '');
  const [dataset, stored] = [keys.get('dataset'), keys.get('stored')];
  const listed = [...keys.keys()].filter((key) => key.startsWith('x')).sort();
  const sources = [dataset, stored, listed[0]].filter((source) => source !== undefined);
  if (sources.length !== 1)
    throw new Refusal('Give the data in exactly one way: as dataset, as x, or as x1, x2 and so on.');

  const classes = readClasses(keys);
  if (classes && dataset !== undefined) throw new Refusal('A built-in data set brings its own classes.');
  if (dataset !== undefined) return lookUp(dataset.trim().toLowerCase(), names, input.maxColumns);
  if (stored !== undefined) {
    if (!/^[\da-f]{16}$/.test(stored)) throw new Refusal(`${quote(stored)} is not the name of stored data.`);
    return { ...NO_DATA, names, ...classes, missing: stored };
  }
  if (listed.length > MAX_COLUMNS)
    throw new Refusal(`The limit is ${MAX_COLUMNS} columns, x1 to x${MAX_COLUMNS}.`);
  if (!listed.every((key, index) => key === `x${index + 1}` || (key === 'x' && index === 0))) {
    throw new Refusal(
      `Columns are named x1 to x${MAX_COLUMNS} with no gap, not ${quote(listed.join(', '))}.`,
    );
  }
  const columns = listed.map((key) => readColumn(key, keys.get(key)!));
  if (columns.some((column) => column.length !== columns[0]!.length)) {
    throw new Refusal(
      `The lists differ in length: ${listed.map((key, i) => `${key} has ${columns[i]!.length}`).join(', ')}.`,
    );
  }
  return { ...dataFrom(columns, names), ...(columns[0]!.length > 0 && classes) };
}

const columnText = memoByObject((column: Float64Array) => Array.from(column, writeLinkNumber).join(','));

/** With `byName`, the numbers stay behind and the link holds only their fingerprint. */
export function writeData(data: Data, input: DataInput, byName: boolean): Entries {
  const names: Entries = data.names.length > 0 ? [['columns', joinList(data.names)]] : [];
  const { classes } = data;
  const labels: Entries = classes ? [['classes', joinList(classes.labels)]] : [];
  const keyOf = (index: number): string => (input.maxColumns === 1 ? 'x' : `x${index + 1}`);
  if (data.dataset) return [['dataset', data.dataset], ...names];
  if (data.missing) return [['stored', data.missing], ...names, ...labels];
  if (data.columns.length === 0) return [[keyOf(0), '']];
  if (byName) return [['stored', fingerprint(data)], ...names, ...labels];
  return [
    ...data.columns.map((column, index): Entries[number] => [keyOf(index), columnText(column)]),
    ...names,
    ...labels,
    ...(classes ? ([['class', classes.codes.map((code) => code + 1).join(',')]] satisfies Entries) : []),
  ];
}
