import { memoByObject } from '../math/memo';
import { dataFrom, type Data } from '../scenario/data';
import { quote, Refusal } from '../scenario/refusal';
import { CREDITS } from './datasetCredits';
import faithful from './datasets/faithful.csv?raw';
import iris from './datasets/iris.csv?raw';
import michelson from './datasets/michelson.csv?raw';
import penguins from './datasets/penguins.csv?raw';

export interface Dataset {
  readonly title: string;
  readonly about: string;
  /** Shown wherever the data is offered or used. */
  readonly credit: string;
  /** Plain comma-separated text with a header and no quotes. */
  readonly csv: string;
}

export const DATASETS: Readonly<Record<string, Dataset>> = {
  faithful: {
    title: 'Old Faithful',
    about: 'The length of 272 eruptions of the geyser and the wait between them, in minutes.',
    credit: CREDITS.faithful!,
    csv: faithful,
  },
  michelson: {
    title: 'Michelson’s speed of light',
    about: 'The speed of light in air, measured 100 times, in km/s.',
    credit: CREDITS.michelson!,
    csv: michelson,
  },
  iris: {
    title: 'Irises',
    about: 'Sepals and petals of 150 flowers from three species, in cm.',
    credit: CREDITS.iris!,
    csv: iris,
  },
  penguins: {
    title: 'Palmer penguins',
    about: 'Bill, flipper and weight of 344 penguins from three species. Two were not measured.',
    credit: CREDITS.penguins!,
    csv: penguins,
  },
};

function load(name: string, wanted: readonly string[], maxColumns: number): Data {
  const [header = [], ...rows] = DATASETS[name]!.csv.trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  const numeric = header.filter((_, index) => !Number.isNaN(parseFloat(rows[0]![index]!)));
  const unknown = wanted.find((column) => !numeric.includes(column));
  if (unknown !== undefined) {
    throw new Refusal(`${name} has no column of numbers ${quote(unknown)}. It has ${numeric.join(', ')}.`);
  }
  const names = wanted.length > 0 ? wanted : numeric.slice(0, maxColumns);
  const read = (row: string[], column: string): number => parseFloat(row[header.indexOf(column)]!);
  const complete = rows.filter((row) => names.every((column) => Number.isFinite(read(row, column))));
  const species = complete.flatMap((row) => row[header.indexOf('species')] ?? []);
  const labels = [...new Set(species)].sort();
  return {
    ...dataFrom(
      names.map((column) => complete.map((row) => read(row, column))),
      names,
    ),
    ...(labels.length > 0 && {
      classes: { labels, codes: Uint8Array.from(species, (one) => labels.indexOf(one)) },
    }),
    dataset: name,
  };
}

const selectionsOf = memoByObject<Dataset, Map<string, Data>>(() => new Map());

/** The same request gives the same object, so whatever was computed from it is found again. */
export function lookUpDataset(name: string, columns: readonly string[], maxColumns: number): Data {
  if (!Object.hasOwn(DATASETS, name)) {
    throw new Refusal(
      `There is no data set ${quote(name)}. The data sets are ${Object.keys(DATASETS).join(', ')}.`,
    );
  }
  const [loaded, request] = [selectionsOf(DATASETS[name]!), JSON.stringify([columns, maxColumns])];
  if (!loaded.has(request)) loaded.set(request, load(name, columns, maxColumns));
  return loaded.get(request)!;
}
