import { dot, times } from '../arrays';
import { momentsOf } from '../summaries/moments';

// The passes over the rows that a multivariate Gaussian fit needs.

/** A column, to be read as (value − origin)/unit. */
export interface Rescaled {
  values: Float64Array;
  /** Near the mean, but with so few binary digits that whole-number data stays exact. */
  origin: number;
  /** A power of two near the range. Dividing by it is exact, and no product then overflows or vanishes. */
  unit: number;
  /** The mean of the column as it is read: nearly 0. */
  drift: number;
}

/** Chooses the origin and the unit from the column's mean and range. */
export function rescaled(values: Float64Array): Rescaled {
  const { mean, meanRest, min, max } = momentsOf(values);
  if (min === max) return { values, origin: min, unit: 1, drift: 0 };
  const unit = 2 ** Math.max(-1000, Math.floor(Math.log2(max - min)));
  const grain = unit / 2048;
  const origin = Math.round(mean / grain) * grain;
  return { values, origin, unit, drift: (mean - origin + meanRest) / unit };
}

/** Rows are taken in blocks that stay in the processor's cache. Summing by blocks also loses fewer digits. */
const BLOCK = 512;

/** Fills `block` with the rows from `start` on, less `shift`, and then with zeros. It returns their sum. */
function readBlock(
  { values, origin, unit }: Rescaled,
  start: number,
  shift: number,
  block: Float64Array,
): number {
  const rows = Math.min(BLOCK, values.length - start);
  const perUnit = 1 / unit;
  let total = 0;
  for (let row = 0; row < rows; row++)
    total += block[row] = (values[start + row]! - origin) * perUnit - shift;
  block.fill(0, rows);
  return total;
}

/**
 * Adds the four dot products of blocks i and i + 1 with j and j + 1. One loop for all four halves the reads.
 */
function addProducts(blocks: readonly Float64Array[], i: number, j: number, sums: Float64Array[]): void {
  const [a, b, c, d] = [blocks[i]!, blocks[i + 1]!, blocks[j]!, blocks[j + 1]!];
  let ac = 0;
  let ad = 0;
  let bc = 0;
  let bd = 0;
  for (let row = 0; row < BLOCK; row++) {
    ac += a[row]! * c[row]!;
    ad += a[row]! * d[row]!;
    bc += b[row]! * c[row]!;
    bd += b[row]! * d[row]!;
  }
  sums[i]![j]! += ac;
  sums[i]![j + 1]! += ad;
  sums[i + 1]![j]! += bc;
  sums[i + 1]![j + 1]! += bd;
}

/** The ML covariance of the rescaled columns, (N Σxy − Σx Σy) / N², in one pass. */
export function covarianceOf(columns: readonly Rescaled[]): number[][] {
  const n = columns[0]!.values.length;
  const evenWidth = columns.length + (columns.length % 2);
  const blocks = times(evenWidth, () => new Float64Array(BLOCK));
  const products = times(evenWidth, () => new Float64Array(evenWidth));
  const totals = new Float64Array(evenWidth);
  for (let start = 0; start < n; start += BLOCK) {
    columns.forEach((column, i) => (totals[i]! += readBlock(column, start, 0, blocks[i]!)));
    for (let i = 0; i < evenWidth; i += 2) {
      for (let j = i; j < evenWidth; j += 2) addProducts(blocks, i, j, products);
    }
  }
  const entry = (i: number, j: number): number =>
    (n * products[Math.min(i, j)]![Math.max(i, j)]! - totals[i]! * totals[j]!) / (n * n);
  // What is smaller than the rounding of the sums has no known sign, and would tilt an upright ellipse.
  const isRounding = (i: number, j: number): boolean =>
    Math.abs(entry(i, j)) <= Number.EPSILON * Math.sqrt(entry(i, i) * entry(j, j));
  return times(columns.length, (i) => times(columns.length, (j) => (isRounding(i, j) ? 0 : entry(i, j))));
}

/** A column that keeps this share of its length is never put down to noise. */
const CLEAR_SHARE = 1e-4;

/**
 * Modified Gram–Schmidt: the columns of a triangular R with the same dot products as `vectors`, which it uses
 * up. R's diagonal holds what is left of each vector once the earlier ones are taken out of it. That counts
 * as 0 where the `noise` in the vectors could account for it.
 */
export function triangulate(vectors: readonly Float64Array[], noise?: readonly number[]): Float64Array[] {
  const triangle = vectors.map(() => new Float64Array(vectors.length));
  const doubt = vectors.map((_, k) => noise?.[k] ?? 0);
  vectors.forEach((vector, k) => {
    const left = Math.sqrt(dot(vector, vector));
    if (left <= Math.min(doubt[k]!, CLEAR_SHARE * Math.hypot(left, ...triangle[k]!))) return;
    triangle[k]![k] = left;
    for (let j = k + 1; j < vectors.length; j++) {
      const later = vectors[j]!;
      const share = dot(vector, later) / left / left;
      for (let i = 0; i < later.length; i++) later[i]! -= share * vector[i]!;
      triangle[j]![k] = share * left;
      doubt[j]! += Math.abs(share) * doubt[k]!;
    }
  });
  return triangle;
}

/**
 * The columns of an R with RᵀR = the covariance, by a QR decomposition of the rows, a block at a time.
 * It is slower than `covarianceOf`, but squares nothing, and so keeps twice the digits of a very thin cloud.
 */
export function covarianceRootOf(columns: readonly Rescaled[]): Float64Array[] {
  const n = columns[0]!.values.length;
  const blocks = columns.map(() => new Float64Array(BLOCK + columns.length));
  let triangle: Float64Array[] = [];
  for (let start = 0; start < n; start += BLOCK) {
    columns.forEach((column, i) => readBlock(column, start, column.drift, blocks[i]!));
    triangle.forEach((soFar, i) => blocks[i]!.set(soFar, BLOCK));
    triangle = triangulate(blocks);
  }
  return triangle.map((column) => column.map((entry) => entry / Math.sqrt(n)));
}
