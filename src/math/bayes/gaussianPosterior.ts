import { memoByObject } from '../memo';
import type { Bell } from '../distributions/gaussian';

export interface MeanPosterior extends Bell {
  /** A precision is 1 over a variance. */
  precisions: { prior: number; data: number; total: number };
  /**
   * Each side's share of the total precision.
   * Both are divided out, as 1 minus the other would lose a small one.
   */
  weights: { prior: number; data: number };
}

/**
 * The conjugate update for `n` points with this `average`, each with the known standard deviation `sigma`.
 * Precisions add, and the new mean is the average of the prior's and the data's, weighted by precision.
 */
export function posteriorOfMean(prior: Bell, sigma: number, n: number, average: number): MeanPosterior {
  const [fromPrior, fromData] = [1 / prior.sd ** 2, n / sigma ** 2];
  const total = fromPrior + fromData;
  const weights = { prior: fromPrior / total, data: fromData / total };
  return {
    mean: weights.prior * prior.mean + weights.data * average,
    sd: n === 0 ? prior.sd : 1 / Math.sqrt(total),
    precisions: { prior: fromPrior, data: fromData, total },
    weights,
  };
}

/** The next point is μ plus noise, so here it is the variances that add. */
export function predictive({ mean, sd }: Bell, sigma: number): Bell {
  return { mean, sd: Math.hypot(sd, sigma) };
}

/**
 * Entry k is the average of the first k values, and entry 0 is 0. Neumaier's compensated sum
 * carries what each addition rounds off, so that a million values near 10⁹ keep their last digits.
 */
export const runningAverages = memoByObject((values: Float64Array): Float64Array => {
  const averages = new Float64Array(values.length + 1);
  let [total, lost] = [0, 0];
  for (let i = 0; i < values.length; i++) {
    const value = values[i]!;
    const next = total + value;
    lost += Math.abs(total) >= Math.abs(value) ? total - next + value : value - next + total;
    total = next;
    averages[i + 1] = (total + lost) / (i + 1);
  }
  return averages;
});
