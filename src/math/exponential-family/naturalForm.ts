import { sumOfOthers } from '../arrays';
import type { Distribution, Interval } from '../distributions/distribution';
import { logistic, logit, softplus } from '../special/logistic';

/** One natural parameter of a distribution, and A as a function of it while the others are held. */
export interface NaturalParameter {
  eta: number;
  /**
   * The mean and variance of its statistic T, from the usual parameters.
   * They are A's slope and curvature at `eta`.
   */
  mean: number;
  variance: number;
  /** The stretch of η over which A bends. Or η keeps one sign, and A is infinite from 0 on. */
  bend: Interval | 'positive' | 'negative';
  /** A's curvature is the same everywhere. */
  isParabola?: boolean;
  logPartitionAt: (eta: number) => number;
  slopeAt: (eta: number) => number;
  /** The inverse of `slopeAt`; null for a slope that A only approaches. */
  etaWithSlope: (slope: number) => number | null;
}

/** A distribution written as p(x | η) = h(x) exp{ηᵀT(x) − A(η)}, for one observation and in minimal form. */
export interface NaturalForm {
  distribution: Distribution;
  /** log h(x). */
  logBase: (x: number) => number;
  /** A(η). */
  logPartition: number;
  parameters: NaturalParameter[];
}

/**
 * For outcomes with the chances q: Tᵢ = 1[x = i] and ηᵢ = log(qᵢ / q_K) for i < K, so A = log(1 + Σ exp ηᵢ).
 * With the others held at c = log(1 + Σⱼ≠ᵢ exp ηⱼ), that is c + softplus(ηᵢ − c).
 */
export function logOddsParameters(q: readonly number[]): NaturalParameter[] {
  const logLast = Math.log(q.at(-1)!);
  return q.slice(0, -1).map((share, i) => {
    const rest = sumOfOthers(q, i);
    const held = Math.log(rest) - logLast;
    return {
      eta: Math.log(share) - logLast,
      mean: share,
      variance: share * rest,
      bend: [held - 5, held + 5],
      logPartitionAt: (eta) => held + softplus(eta - held),
      slopeAt: (eta) => logistic(eta - held),
      etaWithSlope: (slope) => (slope > 0 && slope < 1 ? held + logit(slope) : null),
    };
  });
}
