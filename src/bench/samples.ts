import { randomNormal } from 'd3-random';
import { write } from 'hucre';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { times } from '../math/arrays';
import { pick, seededRandom } from '../math/random/random';

/** Writes a CSV of three overlapping, tilted clusters, and returns its path. */
export function clusteredCsv(rows: number, columns: number, seed = 1): string {
  const random = seededRandom(seed);
  const normal = randomNormal.source(random)();
  const clusters = times(3, (k) => ({
    center: times(columns, (i) => (i === 0 ? 3.5 * k : 4 * random())),
    spread: times(columns, () => 0.6 + 0.6 * random()),
    tilt: random() - 0.5,
  }));
  const lines = times(rows, () => {
    const { center, spread, tilt } = pick(random, clusters);
    const shared = normal();
    return center.map((mean, i) => (mean + spread[i]! * normal() + tilt * shared).toFixed(4)).join(',');
  });
  const path = `.build/samples/${rows}x${columns}-${seed}.csv`;
  mkdirSync('.build/samples', { recursive: true });
  writeFileSync(path, `${times(columns, (i) => `measure ${i + 1}`).join(',')}\n${lines.join('\n')}\n`);
  return path;
}

/** A million prices as a European spreadsheet exports them: "Item 7";"12,50 €". */
export function quotedCsv(): string {
  const random = seededRandom(1);
  const price = (): string => (100 * random()).toFixed(2).replace('.', ',');
  const lines = times(1_000_000, (row) => `"${row}";"Item ${row}";"${price()} €"`);
  mkdirSync('.build/samples', { recursive: true });
  writeFileSync('.build/samples/quoted.csv', `"id";"name";"price"\n${lines.join('\n')}\n`);
  return '.build/samples/quoted.csv';
}

/** One column of a million numbers, as .xlsx. */
export async function clusteredWorkbook(): Promise<string> {
  const path = clusteredCsv(1_000_000, 1);
  const [name, ...values] = readFileSync(path, 'utf8').trim().split('\n');
  const rows = [[name!], ...values.map((value) => [Number(value)])];
  writeFileSync(`${path}.xlsx`, await write({ format: 'xlsx', sheets: [{ name: 'Data', rows }] }));
  return `${path}.xlsx`;
}
