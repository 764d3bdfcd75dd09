import { dot, sum, times } from '../arrays';
import { BLOCK, expectBlock, shares } from './block';
import type { Mixture } from './component';
import { logNormalizer, type Points } from './points';

/** One component's part in a round of EM, in the data's own units. */
export interface WorkedComponent {
  /** γ, for each row. */
  responsibilities: Float64Array;
  /** πN(x | μ, Σ) at the first row: its term in Bayes' rule there. */
  firstJoint: number;
  /** Nₖ = Σγ. */
  count: number;
  /** Nₖ / N. */
  weight: number;
  /** Σγxᵢ, for each column. */
  sums: number[];
  /** The sums over Nₖ. Null for a component that no row belongs to. */
  mean: number[] | null;
  /** Σγ(xᵢ − μᵢ)(xⱼ − μⱼ) about that new mean, for j up to i. */
  scatter: number[][];
  /** The scatter over Nₖ, before any floor. Null where the mean is. */
  covariance: number[][] | null;
}

/**
 * The E step, and the sums of the M step, as they are written out by hand.
 * It takes one block of rows at most.
 */
export function workedRound(points: Points, mixture: Mixture): WorkedComponent[] {
  const { columns, rows } = points;
  const firstDensity = Math.exp(expectBlock(points, mixture, 0, 1) - logNormalizer(points));
  expectBlock(points, mixture, 0, rows);
  return mixture.map((_, k) => {
    const responsibilities = shares.slice(k * BLOCK, k * BLOCK + rows);
    const count = sum(responsibilities);
    const sums = columns.map((column) => dot(responsibilities, column));
    const mean = count > 0 ? sums.map((total) => total / count) : null;
    const deviations = columns.map((column, i) => column.map((x) => x - (mean?.[i] ?? 0)));
    const scatter = deviations.map((deviation, i) => {
      const weighted = deviation.map((value, row) => value * responsibilities[row]!);
      return times(i + 1, (j) => dot(weighted, deviations[j]!));
    });
    return {
      responsibilities,
      firstJoint: responsibilities[0]! * firstDensity,
      count,
      weight: count / rows,
      sums,
      mean,
      scatter,
      covariance: mean && scatter.map((row) => row.map((entry) => entry / count)),
    };
  });
}
