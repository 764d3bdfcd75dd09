import { sum, times } from '../arrays';
import { componentOf, roundCovariance, type Component } from './component';
import { emRound, shadesOf } from './em';
import type { Task } from '../task';
import { gaussianOf, type Gaussian } from './gaussians';
import { rowsOf, type Points } from './points';
import { leaderOf } from './shades';

/** Entry [c][k] counts the rows of class c whose most responsible component is k. */
export type CrossTable = number[][];

/** Counts each row under its class and its most responsible component. */
export function crossTable(
  codes: Uint8Array,
  classes: number,
  shades: Uint16Array,
  components: number,
): CrossTable {
  const table = times(classes, () => times(components, () => 0));
  for (let row = 0; row < codes.length; row++) table[codes[row]!]![leaderOf(shades[row]!)]!++;
  return table;
}

/**
 * The most rows that agree when each class is paired with at most one component, and each component with
 * at most one class. It is the assignment problem, solved by dynamic programming over the sets of
 * components that are taken.
 */
export function mostInAgreement(table: CrossTable): number {
  let most = times(2 ** table[0]!.length, () => 0);
  for (const counts of table) {
    const before = most;
    most = before.map((unpaired, taken) =>
      Math.max(
        unpaired,
        ...counts.map((count, k) => (taken & (1 << k) ? count + before[taken ^ (1 << k)]! : 0)),
      ),
    );
  }
  return most.at(-1)!;
}

/**
 * The maximum likelihood Gaussian of one class, weighted by its share:
 * an M step whose responsibilities are 0 and 1.
 */
function* fitClass(points: Points, codes: Uint8Array, code: number): Task<Component> {
  const members: number[] = [];
  for (let row = 0; row < codes.length; row++) if (codes[row] === code) members.push(row);
  const rows = members.length;
  const size = points.columns.length;
  const anywhere = componentOf(
    1,
    times(size, () => 0),
    roundCovariance(size, 1),
  );
  const { next } = yield* emRound({ ...rowsOf(points, members), total: rows }, [anywhere]);
  return { ...next[0]!, weight: rows / points.rows };
}

export interface Classifier {
  gaussians: Gaussian[];
  /** Of the rows that it was fitted to, by their class and the class that it finds most probable. */
  table: CrossTable;
  accuracy: number;
  misses: number;
  shades: Uint16Array;
}

/** Quadratic discriminant analysis: one Gaussian for each class, and Bayes' rule between them. */
export function* classifierOf(points: Points, codes: Uint8Array, classes: number): Task<Classifier> {
  const mixture: Component[] = [];
  for (let code = 0; code < classes; code++) mixture.push(yield* fitClass(points, codes, code));
  const shades = yield* shadesOf(points, mixture);
  const table = crossTable(codes, classes, shades, classes);
  const right = sum(table.map((counts, code) => counts[code]!));
  return {
    gaussians: mixture.map((one) => gaussianOf(one, points.rulers)),
    table,
    accuracy: right / points.rows,
    misses: points.rows - right,
    shades,
  };
}
