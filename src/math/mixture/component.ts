import { QrDecomposition } from 'ml-matrix';
import { times } from '../arrays';
import { symmetricEigen, type Matrix } from '../gaussian/eigen';

/** One Gaussian of a mixture, measured by the data's rulers. */
export interface Component {
  weight: number;
  mean: readonly number[];
  covariance: Matrix;
  /** The lower triangular L with LLᵀ = Σ. */
  root: Matrix;
  /** How many eigenvalues of Σ are held at the floor. With any, the component has collapsed. */
  flat: number;
}

export type Mixture = readonly Component[];

/** Without a floor, a component could shrink onto one point and make the likelihood infinite. */
export const VARIANCE_FLOOR = 1e-10;
/** Below this share of the largest variance, an eigenvalue is mostly rounding error. */
const RESOLUTION = 1e-12;

/** Cholesky's factor of Σ − shift·I. It exists just when every eigenvalue of Σ is above the shift. */
function cholesky(covariance: Matrix, shift: number, resolution: number): Matrix | null {
  const root: number[][] = [];
  for (let i = 0; i < covariance.length; i++) {
    const row: number[] = [];
    root.push(row);
    for (let j = 0; j <= i; j++) {
      let rest = covariance[i]![j]!;
      for (let m = 0; m < j; m++) rest -= row[m]! * root[j]![m]!;
      if (j < i) row.push(rest / root[j]![j]!);
      else if (rest - shift > resolution * covariance[i]![i]!) row.push(Math.sqrt(rest - shift));
      else return null;
    }
  }
  return root;
}

/**
 * Raises the eigenvalues that are below the floor, and leaves the others alone. Of all
 * covariances that respect the floor this is the most likely one, so EM still climbs. Adding εI
 * instead can lower the likelihood.
 */
export function componentOf(weight: number, mean: readonly number[], scatter: Matrix): Component {
  // Close to singular, rounding can let the shifted matrix through and stop the plain one.
  const plainRoot = cholesky(scatter, VARIANCE_FLOOR, RESOLUTION) && cholesky(scatter, 0, 0);
  if (plainRoot) return { weight, mean, covariance: scatter, root: plainRoot, flat: 0 };

  const { values, vectors } = symmetricEigen(scatter);
  const floor = Math.max(VARIANCE_FLOOR, RESOLUTION * values[0]!);
  const covariance = times(mean.length, (i) =>
    times(mean.length, (j) =>
      vectors.reduce((total, u, m) => total + u[i]! * u[j]! * Math.max(values[m]!, floor), 0),
    ),
  );
  const flat = values.filter((value) => value <= floor).length;
  // Σ = AᵀA for these rows A, and A = QR gives Σ = RᵀR. Factoring Σ itself would lose the floor's digits.
  const axes = vectors.map((u, m) => u.map((entry) => entry * Math.sqrt(Math.max(values[m]!, floor))));
  const upper = new QrDecomposition(axes).upperTriangularMatrix;
  const root = times(mean.length, (i) => times(i + 1, (j) => upper.get(j, i) * Math.sign(upper.get(j, j))));
  return { weight, mean, covariance, root, flat };
}

/** σ²I. */
export function roundCovariance(size: number, variance: number): Matrix {
  return times(size, (i) => times(size, (j) => (i === j ? variance : 0)));
}

/** The number of collapsed directions in all. A sound mixture has none. */
export function flatness(mixture: Mixture): number {
  return mixture.reduce((total, { flat }) => total + flat, 0);
}

/** K − 1 free weights, and for each component a mean and a symmetric matrix. */
export function parameterCount(k: number, dimensions: number): number {
  return k - 1 + k * (dimensions + (dimensions * (dimensions + 1)) / 2);
}

/** The log-likelihood that one more component must gain, for BIC to fall. */
export function priceOfComponent(dimensions: number, n: number): number {
  return ((parameterCount(1, dimensions) + 1) * Math.log(n)) / 2;
}

/** The Bayesian information criterion, −2 log p(D | θ) + P log N. Lower is better. */
export function bicOf(logLikelihood: number, k: number, dimensions: number, n: number): number {
  return -2 * logLikelihood + parameterCount(k, dimensions) * Math.log(n);
}
