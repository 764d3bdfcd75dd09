import { EigenvalueDecomposition } from 'ml-matrix';
import { dot, times } from '../arrays';

export type Matrix = readonly (readonly number[])[];

export interface Eigen {
  /** Largest first. */
  values: number[];
  /** The rows of U in Σ = UᵀΛU: one unit vector for each value, with its largest entry positive. */
  vectors: number[][];
}

/** The eigenvalues and eigenvectors of a symmetric matrix, of which only the upper triangle is read. */
export function symmetricEigen(matrix: Matrix): Eigen {
  const size = matrix.length;
  // Dividing by a power of two is exact, and keeps the products of entries from overflowing or vanishing.
  const scale = 2 ** Math.floor(Math.log2(Math.max(...matrix.flat().map(Math.abs)) || 1));
  // The QL algorithm keeps the digits of small eigenvalues best when the diagonal runs from small to large.
  const order = times(size, (i) => i).toSorted((i, j) => matrix[i]![i]! - matrix[j]![j]!);
  // An entry whose square vanishes would give 0/0 there, and is far too small to move an eigenvalue.
  const scaled = order
    .map((i) => order.map((j) => matrix[Math.min(i, j)]![Math.max(i, j)]! / scale))
    .map((row) => row.map((entry) => (Math.abs(entry) < 1e-150 ? 0 : entry)));
  const { realEigenvalues: values, eigenvectorMatrix: columns } = new EigenvalueDecomposition(scaled, {
    assumeSymmetric: true,
  });

  const ranks = times(size, (k) => k).toSorted((a, b) => values[b]! - values[a]!);
  return {
    values: ranks.map((k) => values[k]! * scale),
    vectors: ranks.map((k) => withLargestPositive(times(size, (i) => columns.get(order.indexOf(i), k)))),
  };
}

const MAX_SWEEPS = 30;

/**
 * The same for RᵀR, from the columns of R, by one-sided Jacobi: turn pairs of columns until all are at
 * right angles. Their squared lengths are then the eigenvalues, and even one that is 10⁻³⁰⁰ of the
 * largest keeps its digits.
 */
export function eigenFromRoot(root: readonly Float64Array[]): Eigen {
  const axes = root.map((column, k) => ({
    column: column.slice(),
    vector: Float64Array.from(root, (_, i) => Number(i === k)),
  }));
  const pairs = axes.flatMap((first, k) => axes.slice(k + 1).map((second) => [first, second] as const));
  for (let sweep = 0, hasTurned = true; hasTurned && sweep < MAX_SWEEPS; sweep++) {
    hasTurned = false;
    for (const [p, q] of pairs) {
      const [pp, pq, qq] = [dot(p.column, p.column), dot(p.column, q.column), dot(q.column, q.column)];
      if (Math.abs(pq) <= 4 * Number.EPSILON * Math.sqrt(pp) * Math.sqrt(qq)) continue;
      const angle = Math.atan((2 * pq) / (pp - qq)) / 2;
      turn(p.column, q.column, angle);
      turn(p.vector, q.vector, angle);
      hasTurned = true;
    }
  }
  const ranked = axes
    .map(({ column, vector }) => ({ value: dot(column, column), vector }))
    .toSorted((a, b) => b.value - a.value);
  return {
    values: ranked.map(({ value }) => value),
    vectors: ranked.map(({ vector }) => withLargestPositive([...vector])),
  };
}

/** A Givens rotation of two vectors, in place. */
function turn(p: Float64Array, q: Float64Array, angle: number): void {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  p.forEach((entry, i) => {
    p[i] = cos * entry + sin * q[i]!;
    q[i] = cos * q[i]! - sin * entry;
  });
}

/** An eigenvector's sign is free. Fixing it makes results repeatable. */
function withLargestPositive(vector: number[]): number[] {
  return Math.max(...vector) >= -Math.min(...vector) ? vector : vector.map((entry) => 0 - entry);
}
