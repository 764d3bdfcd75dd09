import { sum } from '../arrays';
import { eigenFromRoot, symmetricEigen, type Eigen, type Matrix } from './eigen';
import { memoByObject } from '../memo';
import { momentsOf } from '../summaries/moments';
import { planeGaussian, type PlaneGaussian } from './planeGaussian';
import { covarianceOf, covarianceRootOf, rescaled, triangulate } from './scatter';
import { LOG_TWO_PI } from '../special/stirling';

/** The maximum likelihood Gaussian of a table with at least one row. */
export interface MultivariateFit {
  n: number;
  mean: number[];
  /** Σ̂, which divides by N. */
  covariance: Matrix;
  /** Σ̃, which divides by N − 1. One row has none. */
  corrected: Matrix | null;
  eigen: Eigen;
  /** At the maximum. A singular fit has no upper bound. */
  logLikelihood: number;
  /** The columns that are constant or a linear function of earlier ones. If there are any, Σ̂ is singular. */
  dependent: number[];
  /** The Gaussian of two columns alone. The same pair gives the same object. */
  marginal: (i: number, j: number) => PlaneGaussian;
}

/**
 * Below this eigenvalue of the correlations, the covariance keeps too few digits of the cloud's thickness.
 */
const THIN = 1e-5;

/**
 * The columns of an R with RᵀR = `covariance`:
 * R = √Λ·U of the correlations, scaled back. Null for a thin cloud.
 */
function quickRoot(covariance: Matrix): Float64Array[] | null {
  const sds = covariance.map((row, i) => Math.sqrt(row[i]!));
  // A constant column stands in as uncorrelated. Scaling back by its spread of 0 removes it again.
  const correlations = covariance.map((row, i) =>
    row.map((entry, j) => (i === j ? 1 : entry && entry / sds[i]! / sds[j]!)),
  );
  const { values, vectors } = symmetricEigen(correlations);
  if (values.at(-1)! < THIN) return null;
  return sds.map((sd, i) => Float64Array.from(values, (value, k) => Math.sqrt(value) * vectors[k]![i]! * sd));
}

/**
 * Each column is worked on in a unit of its own,
 * so whether a fit is singular never depends on the data's units.
 */
export const multivariateFit = memoByObject((table: readonly Float64Array[]): MultivariateFit => {
  const moments = table.map(momentsOf);
  const columns = table.map(rescaled);
  const [n, size] = [table[0]!.length, table.length];
  const units = columns.map(({ unit }) => unit);
  const scaled = covarianceOf(columns);
  const root = quickRoot(scaled) ?? covarianceRootOf(columns);

  // 0.1, 0.2 and 0.3 are in line with 1, 2 and 3, though the nearest doubles are not quite.
  const noise = moments.map(
    ({ min, max }, i) => Number.EPSILON * (Math.max(-min, max) / units[i]! + 16 * Math.sqrt(scaled[i]![i]!)),
  );
  const triangleOf = (chosen: readonly number[]): Float64Array[] =>
    triangulate(
      chosen.map((i) => root[i]!.slice()),
      chosen.map((i) => noise[i]!),
    );

  // |Σ̂| is the product of the variances that each column keeps, given the earlier ones.
  const triangle = triangleOf([...table.keys()]);
  const kept = triangle.map((column, i) => column[i]!);
  const logDeterminant = 2 * sum(kept.map((sd, i) => Math.log(sd) + Math.log(units[i]!)));
  const dependent = [...table.keys()].filter((i) => kept[i] === 0);

  const marginalOf = (i: number, j: number): PlaneGaussian => {
    const [first, second] = triangleOf([i, j]);
    return planeGaussian({
      mean: [moments[i]!.mean, moments[j]!.mean],
      meanRest: [moments[i]!.meanRest, moments[j]!.meanRest],
      units: [units[i]!, units[j]!],
      scaled: { xx: scaled[i]![i]!, xy: scaled[i]![j]!, yy: scaled[j]![j]! },
      root: [first![0]!, second![0]!, second![1]!],
      roundWithin: 4 * Number.EPSILON,
    });
  };
  const marginals: PlaneGaussian[] = [];

  const covariance = scaled.map((row, i) => row.map((entry, j) => entry * (units[i]! * units[j]!)));
  const { values, vectors } = eigenFromRoot(
    triangle.map((column, i) => column.map((entry) => entry * units[i]!)),
  );
  return {
    n,
    mean: moments.map(({ mean }) => mean),
    covariance,
    corrected: n > 1 ? covariance.map((row) => row.map((entry) => (entry * n) / (n - 1))) : null,
    eigen: {
      values: values.map((value, k) => (k < size - dependent.length ? value : 0)),
      vectors,
    },
    logLikelihood: (-n * (size * LOG_TWO_PI + logDeterminant + size)) / 2,
    dependent,
    marginal: (i, j) => (marginals[i * size + j] ??= marginalOf(i, j)),
  };
});
