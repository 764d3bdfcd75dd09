import type { Component, Mixture } from './component';
import { MAX_COMPONENTS, MAX_ROWS_BY_HAND } from './limits';
import type { Points } from './points';

// The inner loops of EM. They work on one block of rows at a time, which stays in the processor's cache from
// the E step to the M step, and on four rows at once, so that no sum waits for the one before it.

export const BLOCK = 256;
const MAX_DIMENSIONS = 8;
/** e⁻⁴⁰ is lost when added to 1, so it is not worth computing. */
const NEGLIGIBLE = -40;
/** Where each responsibility is shown, only those near underflow are left out. */
const NEGLIGIBLE_BY_HAND = -600;

// In each of these, entry i · BLOCK + row belongs to column i, or to component i.
const z = new Float64Array(MAX_DIMENSIONS * BLOCK);
const work = new Float64Array(MAX_DIMENSIONS * BLOCK);
/** After `expectBlock`, the responsibilities, each times its row's mass. */
export const shares = new Float64Array(MAX_COMPONENTS * BLOCK);
const weighted = new Float64Array(BLOCK);

function load({ columns, rulers }: Points, first: number, size: number): void {
  for (let i = 0; i < columns.length; i++) {
    const column = columns[i]!;
    const center = rulers[i]!.center;
    const perUnit = 1 / rulers[i]!.unit;
    for (let row = 0; row < size; row++) z[i * BLOCK + row] = (column[first + row]! - center) * perUnit;
  }
}

/** log π − log|Σ|/2 − Δ²/2, where Δ² = |y|² and Ly = z − μ is solved from the top row down. */
function scoreRows({ weight, mean, root }: Component, at: number, size: number): void {
  let height = Math.log(weight);
  for (let i = 0; i < mean.length; i++) height -= Math.log(root[i]![i]!);
  shares.fill(height, at, at + size);

  for (let i = 0; i < mean.length; i++) {
    const line = root[i]!;
    const center = mean[i]!;
    const shrink = 1 / line[i]!;
    for (let row = 0; row < size; row += 4) {
      const here = i * BLOCK + row;
      let a = z[here]! - center;
      let b = z[here + 1]! - center;
      let c = z[here + 2]! - center;
      let d = z[here + 3]! - center;
      for (let j = 0, earlier = row; j < i; j++, earlier += BLOCK) {
        const entry = line[j]!;
        a -= entry * work[earlier]!;
        b -= entry * work[earlier + 1]!;
        c -= entry * work[earlier + 2]!;
        d -= entry * work[earlier + 3]!;
      }
      work[here] = a *= shrink;
      work[here + 1] = b *= shrink;
      work[here + 2] = c *= shrink;
      work[here + 3] = d *= shrink;
      shares[at + row]! -= 0.5 * a * a;
      shares[at + row + 1]! -= 0.5 * b * b;
      shares[at + row + 2]! -= 0.5 * c * c;
      shares[at + row + 3]! -= 0.5 * d * d;
    }
  }
}

/** Bayes' rule on each row's scores. Taking out the largest first keeps a far outlier from giving 0/0. */
function normalize(k: number, { masses, rows }: Points, first: number, size: number): number {
  const negligible = rows > MAX_ROWS_BY_HAND ? NEGLIGIBLE : NEGLIGIBLE_BY_HAND;
  const end = k * BLOCK;
  let logLikelihood = 0;
  // Each factor is from 1 to K, so a block's product stays finite and one logarithm serves all its rows.
  let product = 1;
  for (let row = 0; row < size; row++) {
    let top = shares[row]!;
    for (let at = row + BLOCK; at < end; at += BLOCK) if (shares[at]! > top) top = shares[at]!;
    let total = 0;
    for (let at = row; at < end; at += BLOCK) {
      const gap = shares[at]! - top;
      total += shares[at] = gap === 0 ? 1 : gap > negligible ? Math.exp(gap) : 0;
    }
    const mass = masses ? masses[first + row]! : 1;
    const scale = mass / total;
    for (let at = row; at < end; at += BLOCK) shares[at]! *= scale;
    logLikelihood += masses ? mass * (top + Math.log(total)) : top;
    if (!masses) product *= total;
  }
  return logLikelihood + Math.log(product);
}

/** The E step for `size` rows from `first`. It fills `shares`, and returns their log-likelihood up to a constant. */
export function expectBlock(points: Points, mixture: Mixture, first: number, size: number): number {
  load(points, first, size);
  for (let k = 0; k < mixture.length; k++) scoreRows(mixture[k]!, k * BLOCK, size);
  return normalize(mixture.length, points, first, size);
}

function dotWithWeighted(at: number, size: number): number {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  for (let row = 0; row < size; row += 4) {
    a += weighted[row]! * work[at + row]!;
    b += weighted[row + 1]! * work[at + row + 1]!;
    c += weighted[row + 2]! * work[at + row + 2]!;
    d += weighted[row + 3]! * work[at + row + 3]!;
  }
  return a + b + c + d;
}

/** Over the rows, with γ the responsibility and e = z − pivot: Σγ, Σγe and the lower triangle of Σγeeᵀ. */
export interface Sums {
  pivot: readonly number[];
  count: number;
  first: Float64Array;
  second: Float64Array;
}

/** Adds the block that `expectBlock` last saw to the sums of component k. */
export function addBlock(sums: Sums, k: number, size: number): void {
  const { pivot, first, second } = sums;
  const at = k * BLOCK;
  let count = 0;
  for (let row = 0; row < size; row++) count += shares[at + row]!;
  if (count === 0) return;
  sums.count += count;

  // Rows past the end of a short block must add nothing to the sums taken four at a time.
  if (size < BLOCK) weighted.fill(0, size, size + 3);
  for (let i = 0; i < pivot.length; i++) {
    const center = pivot[i]!;
    const column = i * BLOCK;
    let total = 0;
    for (let row = 0; row < size; row++) {
      const deviation = (work[column + row] = z[column + row]! - center);
      total += weighted[row] = shares[at + row]! * deviation;
    }
    if (size < BLOCK) work.fill(0, column + size, column + size + 3);
    first[i]! += total;
    for (let j = 0; j <= i; j++) second[i * pivot.length + j]! += dotWithWeighted(j * BLOCK, size);
  }
}
