import type { Pair } from './bivariate';
import { offsetOf, type PlaneGaussian } from './planeGaussian';

/** The Gaussian of one variable, once the other is known. */
export interface ConditionalGaussian {
  mean: number;
  variance: number;
  sd: number;
  /** Of the regression line: how far the mean moves for each unit of the known variable. */
  slope: number;
}

/**
 * p(xᵤ | xₖ) for the variable `unknown`, where the other has its value in `point`. Its mean is
 * μᵤ + (Σᵤₖ / Σₖₖ)(xₖ − μₖ), and its variance Σᵤᵤ − Σᵤₖ² / Σₖₖ. That difference cancels in a thin ellipse,
 * so it is found as |Σ| / Σₖₖ, from the Cholesky factor. Null where the known variable never changes.
 */
export function conditionalGaussian(
  joint: PlaneGaussian,
  unknown: 0 | 1,
  point: Pair,
): ConditionalGaussian | null {
  const known = unknown === 0 ? 1 : 0;
  const { mean, sds, correlation, root } = joint;
  if (sds[known] === 0) return null;
  const perDeviation = correlation * sds[unknown];
  const deviations = offsetOf(joint, point)[known] / sds[known];
  const sd = unknown === 1 ? root[2] : root[0] * (root[2] / sds[1]);
  return {
    mean: mean[unknown] + (perDeviation && perDeviation * deviations),
    variance: sd ** 2,
    sd,
    slope: perDeviation / sds[known],
  };
}
