import { BLOCK, MAX_DIMENSIONS, shares, z, type Sums } from './buffers';
import type { Component, Mixture } from './component';
import { addEightColumns, scoreEightColumns } from './eightColumns';
import { MAX_ROWS_BY_HAND } from './limits';
import type { Points } from './points';

// The inner loops of EM. They work on four rows at once, so that no sum waits for the one before it.

/** From so many columns on, the loops for eight are the faster ones. */
const NEARLY_EIGHT = 5;

const work = new Float64Array(MAX_DIMENSIONS * BLOCK);
const weighted = new Float64Array(BLOCK);

/** e⁻⁴⁰ is lost when added to 1, so it is not worth computing. */
const NEGLIGIBLE = 40;
/** Where each responsibility is shown, only those near underflow are left out. */
const NEGLIGIBLE_BY_HAND = 600;
const STEPS = 128;
const DECAYS = new Float64Array(NEGLIGIBLE * STEPS).map((_, step) => Math.exp(-step / STEPS));

/** e⁻ˣ for x from 0 to 40, to full precision: a table for the whole steps, times Taylor's series for the rest. */
function decay(x: number): number {
  const step = (x * STEPS) | 0;
  const r = step / STEPS - x;
  return DECAYS[step]! * (1 + r * (1 + r * (1 / 2 + r * (1 / 6 + r * (1 / 24 + r * (1 / 120))))));
}

function load({ columns, rulers }: Points, first: number, size: number): void {
  if (columns.length >= NEARLY_EIGHT) z.fill(0, columns.length * BLOCK);
  for (let i = 0; i < columns.length; i++) {
    const column = columns[i]!;
    const center = rulers[i]!.center;
    const perUnit = 1 / rulers[i]!.unit;
    for (let row = 0; row < size; row++) z[i * BLOCK + row] = (column[first + row]! - center) * perUnit;
  }
}

/** log π − log|Σ|/2 − Δ²/2, where Δ² = |y|² and Ly = z − μ is solved from the top row down. */
function scoreRows(component: Component, at: number, size: number): void {
  const { weight, mean, root } = component;
  let height = Math.log(weight);
  for (let i = 0; i < mean.length; i++) height -= Math.log(root[i]![i]!);
  if (mean.length >= NEARLY_EIGHT) return scoreEightColumns(component, height, at, size);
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
      const gap = top - shares[at]!;
      total += shares[at] = gap < NEGLIGIBLE ? decay(gap) : gap < negligible ? Math.exp(-gap) : 0;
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

/** Adds the block that `expectBlock` last saw to the sums of component k. */
export function addBlock(sums: Sums, k: number, size: number): void {
  const { pivot, first, second } = sums;
  const at = k * BLOCK;
  let count = 0;
  for (let row = 0; row < size; row++) count += shares[at + row]!;
  if (count === 0) return;
  sums.count += count;

  if (pivot.length >= NEARLY_EIGHT) return addEightColumns(sums, at, size);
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
    for (let j = 0; j <= i; j++) second[(i * (i + 1)) / 2 + j]! += dotWithWeighted(j * BLOCK, size);
  }
}
