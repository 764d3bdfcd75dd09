import type { Experiment } from './experiments';

/** The estimate (T + added) / (N + extra), for an experiment's statistic T. */
export interface LinearEstimator {
  added: number;
  extra: number;
  /** The bias times the divisor. It does not depend on N, which is why the bias fades. */
  pull: number;
}

/** T / (N + extra). Maximum likelihood has extra = 0, and the corrected variance −1. */
export function dividing({ truth, isSpread }: Experiment, extra: number): LinearEstimator {
  return { added: 0, extra, pull: 0 - truth * (extra + (isSpread ? 1 : 0)) };
}

/**
 * (T + heads) / (N + heads + tails):
 * α and β imagined flips for the posterior mean, and one fewer of each for its mode.
 */
export function withPseudocounts({ truth }: Experiment, heads: number, tails: number): LinearEstimator {
  const [up, down] = [heads * (1 - truth), tails * truth];
  // A prior that is centered on the truth has no pull, though rounding leaves 7 · 0.3 − 3 · 0.7 just above 0.
  return { added: heads, extra: heads + tails, pull: Math.abs(up - down) < 1e-13 * up ? 0 : up - down };
}

/** (T + added) / (N + extra). */
export function estimate({ added, extra }: LinearEstimator, statistic: number, n: number): number {
  return (statistic + added) / (n + extra);
}

/** How the estimates from many samples lie. The mean squared error is bias² + sd². */
export interface SamplingMoments {
  mean: number;
  bias: number;
  sd: number;
}

/** The estimate is linear in T, so its mean is the estimate from E[T], and its sd is T's over the divisor. */
export function samplingMoments(
  experiment: Experiment,
  estimator: LinearEstimator,
  n: number,
): SamplingMoments {
  const { mean, sd } = experiment.moments(n);
  const divisor = n + estimator.extra;
  return {
    mean: estimator.pull === 0 ? experiment.truth : estimate(estimator, mean, n),
    bias: estimator.pull / divisor,
    sd: sd / divisor,
  };
}
