import type { Component, Mixture } from './component';
import { MAX_COMPONENTS, MAX_ROWS_BY_HAND } from './limits';
import type { Points } from './points';

// The inner loops of EM. They work on one block of rows at a time, which stays in the processor's cache
// from the E step to the M step. The loops over the columns, named a to h, are written out, which makes a
// pass over twice as fast. They leave off after two columns or four. Up to there, a column that the data
// lacks has only zeros in L.

export const BLOCK = 256;
const WIDTH = 8;

/** The block's rows, measured by the rulers. Entry i · BLOCK + row belongs to column i. */
const z = new Float64Array(WIDTH * BLOCK);
/**
 * Scores, and after the E step the responsibilities, each times its row's mass.
 * Entry k · BLOCK + row belongs to component k.
 */
export const shares = new Float64Array(MAX_COMPONENTS * BLOCK);

// For the component in hand. In the two triangles, entry 31 is row 3 and column 1.
/** Its mean, or the pivot of its sums. */
const m = new Float64Array(WIDTH);
/** Its root, with the diagonal inverted. */
const L = new Float64Array(10 * WIDTH);
/** Its sums over the block, Σγe and Σγeeᵀ. */
const s = new Float64Array(WIDTH);
const S = new Float64Array(10 * WIDTH);
/** The rows that count toward them. */
const listed = new Uint8Array(BLOCK);

/**
 * Over the rows, with γ the responsibility and e = z − pivot:
 * Σγ, Σγe and the lower triangle of Σγeeᵀ, row by row.
 */
export interface Sums {
  pivot: readonly number[];
  count: number;
  first: number[];
  second: number[];
}

/** e⁻⁴⁰ is lost when added to 1, so it is not worth computing. */
const NEGLIGIBLE = 40;
/** Where each responsibility is shown, only those near underflow are left out. */
const NEGLIGIBLE_BY_HAND = 600;
const STEPS = 128;
const DECAYS = new Float64Array(NEGLIGIBLE * STEPS).map((_, step) => Math.exp(-step / STEPS));

/**
 * e⁻ˣ for x from 0 to 40, to full precision: a table for the whole steps, times Taylor's series for the rest.
 */
function decay(x: number): number {
  const step = (x * STEPS) | 0;
  const r = step / STEPS - x;
  return DECAYS[step]! * (1 + r * (1 + r * (1 / 2 + r * (1 / 6 + r * (1 / 24 + r * (1 / 120))))));
}

/** Standardizes a block of rows into `z`: (x − center) / unit in each column. */
function load({ columns, rulers }: Points, first: number, size: number): void {
  for (let i = 0; i < columns.length; i++) {
    const column = columns[i]!;
    const center = rulers[i]!.center;
    const perUnit = 1 / rulers[i]!.unit;
    for (let row = 0; row < size; row++) z[i * BLOCK + row] = (column[first + row]! - center) * perUnit;
  }
}

/** log π − log|Σ|/2 − Δ²/2, where Δ² = |y|² and Ly = z − μ is solved from the top row down. */
// oxfmt-ignore
function scoreRows(height: number, columns: number, at: number, size: number): void {
  for (let row = 0; row < size; row++) {
    const a = (z[row]! - m[0]!) * L[0]!;
    const b = (z[BLOCK + row]! - m[1]! - L[10]! * a) * L[11]!;
    shares[at + row] = height - 0.5 * (a * a + b * b);
    if (columns <= 2) continue;
    const c = (z[2 * BLOCK + row]! - m[2]! - L[20]! * a - L[21]! * b) * L[22]!;
    const d = (z[3 * BLOCK + row]! - m[3]! - L[30]! * a - L[31]! * b - L[32]! * c) * L[33]!;
    shares[at + row]! -= 0.5 * (c * c + d * d);
    if (columns <= 4) continue;
    const e = (z[4 * BLOCK + row]! - m[4]! - L[40]! * a - L[41]! * b - L[42]! * c - L[43]! * d) * L[44]!;
    const f = (z[5 * BLOCK + row]! - m[5]! - L[50]! * a - L[51]! * b - L[52]! * c - L[53]! * d - L[54]! * e) * L[55]!;
    const g = (z[6 * BLOCK + row]! - m[6]! - L[60]! * a - L[61]! * b - L[62]! * c - L[63]! * d - L[64]! * e - L[65]! * f) * L[66]!;
    const h = (z[7 * BLOCK + row]! - m[7]! - L[70]! * a - L[71]! * b - L[72]! * c - L[73]! * d - L[74]! * e - L[75]! * f - L[76]! * g) * L[77]!;
    shares[at + row]! -= 0.5 * (e * e + f * f + g * g + h * h);
  }
}

/** log π + log N(z | μ, Σ) of component k for each row, up to a constant, from the Cholesky factor of Σ. */
function scoreBlock({ weight, mean, root }: Component, k: number, size: number): void {
  let height = Math.log(weight);
  for (let i = 0; i < mean.length; i++) {
    const line = root[i]!;
    m[i] = mean[i]!;
    for (let j = 0; j < i; j++) L[10 * i + j] = line[j]!;
    L[11 * i] = 1 / line[i]!;
    height -= Math.log(line[i]!);
  }
  scoreRows(height, mean.length, k * BLOCK, size);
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

/**
 * The E step for `size` rows from `first`.
 * It fills `shares`, and returns their log-likelihood up to a constant.
 */
export function expectBlock(points: Points, mixture: Mixture, first: number, size: number): number {
  load(points, first, size);
  L.fill(0);
  for (let k = 0; k < mixture.length; k++) scoreBlock(mixture[k]!, k, size);
  return normalize(mixture.length, points, first, size);
}

/** Adds γe to s and γeeᵀ to S, for each row whose γ is above `least`. */
// oxfmt-ignore
function addRows(columns: number, at: number, size: number, least: number): void {
  // Listing those rows first needs no branch, which the processor could not predict.
  let length = 0;
  for (let row = 0; row < size; row++) {
    listed[length] = row;
    length += +(shares[at + row]! > least);
  }
  for (let i = 0; i < length; i++) {
    const row = listed[i]!;
    const share = shares[at + row]!;
    let w;
    const a = z[row]! - m[0]!;
    s[0]! += w = share * a; S[0]! += w * a;
    const b = z[BLOCK + row]! - m[1]!;
    s[1]! += w = share * b; S[10]! += w * a; S[11]! += w * b;
    if (columns <= 2) continue;
    const c = z[2 * BLOCK + row]! - m[2]!;
    s[2]! += w = share * c; S[20]! += w * a; S[21]! += w * b; S[22]! += w * c;
    const d = z[3 * BLOCK + row]! - m[3]!;
    s[3]! += w = share * d; S[30]! += w * a; S[31]! += w * b; S[32]! += w * c; S[33]! += w * d;
    if (columns <= 4) continue;
    const e = z[4 * BLOCK + row]! - m[4]!;
    s[4]! += w = share * e; S[40]! += w * a; S[41]! += w * b; S[42]! += w * c; S[43]! += w * d; S[44]! += w * e;
    const f = z[5 * BLOCK + row]! - m[5]!;
    s[5]! += w = share * f; S[50]! += w * a; S[51]! += w * b; S[52]! += w * c; S[53]! += w * d; S[54]! += w * e; S[55]! += w * f;
    const g = z[6 * BLOCK + row]! - m[6]!;
    s[6]! += w = share * g; S[60]! += w * a; S[61]! += w * b; S[62]! += w * c; S[63]! += w * d; S[64]! += w * e; S[65]! += w * f; S[66]! += w * g;
    const h = z[7 * BLOCK + row]! - m[7]!;
    s[7]! += w = share * h; S[70]! += w * a; S[71]! += w * b; S[72]! += w * c; S[73]! += w * d; S[74]! += w * e; S[75]! += w * f; S[76]! += w * g; S[77]! += w * h;
  }
}

/** A row with less than this share of a component's count in the block cannot move a digit that is shown. */
const SLIGHT = 1e-11;

/** Adds the block that `expectBlock` last saw to the sums of component k. */
export function addBlock(sums: Sums, k: number, size: number): void {
  const { pivot, first, second } = sums;
  for (let i = 0; i < pivot.length; i++) m[i] = pivot[i]!;
  let count = 0;
  for (let row = 0; row < size; row++) count += shares[k * BLOCK + row]!;
  sums.count += count;
  addRows(pivot.length, k * BLOCK, size, SLIGHT * count);
  for (let i = 0; i < pivot.length; i++) {
    first[i]! += s[i]!;
    for (let j = 0; j <= i; j++) second[(i * (i + 1)) / 2 + j]! += S[10 * i + j]!;
  }
  s.fill(0);
  S.fill(0);
}
