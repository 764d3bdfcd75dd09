import { randomNormal } from 'd3-random';
import { mkdirSync, writeFileSync } from 'node:fs';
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
