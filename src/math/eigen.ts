import { EigenvalueDecomposition } from 'ml-matrix';
import { times } from './arrays';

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
  const scaled = order.map((i) => order.map((j) => matrix[Math.min(i, j)]![Math.max(i, j)]! / scale));
  const { realEigenvalues: values, eigenvectorMatrix: columns } = new EigenvalueDecomposition(scaled, {
    assumeSymmetric: true,
  });

  const ranks = times(size, (k) => k).toSorted((a, b) => values[b]! - values[a]!);
  return {
    values: ranks.map((k) => values[k]! * scale),
    vectors: ranks.map((k) => withLargestPositive(times(size, (i) => columns.get(order.indexOf(i), k)))),
  };
}

/** An eigenvector's sign is free. Fixing it makes results repeatable. */
function withLargestPositive(vector: number[]): number[] {
  return Math.max(...vector) >= -Math.min(...vector) ? vector : vector.map((entry) => 0 - entry);
}
