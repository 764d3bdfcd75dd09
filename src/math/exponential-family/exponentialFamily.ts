import { sumOfOthers } from '../arrays';
import { logistic, softmax } from '../special/logistic';

// Distributions of the form p(x | η) = h(x) exp{ηᵀT(x) − A(η)}, for one observation and in minimal form.

/** One natural parameter of a distribution, and A as a function of it while the others are held. */
export interface Coordinate {
  eta: number;
  /** The mean and variance of its statistic T, from the usual parameters. They are A's slope and curvature at `eta`. */
  mean: number;
  variance: number;
  logPartitionAt: (eta: number) => number;
  slopeAt: (eta: number) => number;
  /** The inverse of `slopeAt`; null for a slope that A only approaches. */
  etaWithSlope: (slope: number) => number | null;
}

/** One distribution of a family. */
export interface Member {
  logPartition: number;
  coordinates: Coordinate[];
}

/** log(eᵃ + eᵇ), with no overflow. */
function logSumExp(a: number, b: number): number {
  return Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));
}

/** T_i = 1[x = i] and η_i = log(q_i / q_K) for i < K, so A = log(1 + Σ e^η_i) = −log q_K. */
export function categorical(q: readonly number[]): Member {
  const logLast = Math.log(q.at(-1)!);
  const coordinates = q.slice(0, -1).map((share, i): Coordinate => {
    const rest = sumOfOthers(q, i);
    const held = Math.log(rest) - logLast;
    return {
      eta: Math.log(share) - logLast,
      mean: share,
      variance: share * rest,
      logPartitionAt: (eta) => logSumExp(held, eta),
      slopeAt: (eta) => logistic(eta - held),
      etaWithSlope: (slope) => (slope > 0 && slope < 1 ? held + Math.log(slope / (1 - slope)) : null),
    };
  });
  return { logPartition: -logLast, coordinates };
}

/** Two categories, with x = 1 as the first. A comes from p itself, since 1 − p has lost the digits of a tiny p. */
export function bernoulli(p: number): Member {
  return { ...categorical([p, 1 - p]), logPartition: -Math.log1p(-p) };
}

/** The shares with q_i replaced and the others kept in proportion. That moves η_i alone, for i < K. */
export function withShare(q: readonly number[], index: number, share: number): number[] {
  const others = sumOfOthers(q, index);
  return q.map((old, i) => (i === index ? share : (old / others) * (1 - share)));
}

/** The softmax, with η_K = 0: the inverse of `categorical`. */
export function sharesFromNatural(eta: readonly number[]): number[] {
  return softmax([...eta, 0]);
}

/** η₁²/2η₂ − ½ log η₂, dividing before squaring so that it overflows only if its value does. */
function gaussianLogPartition(first: number, second: number): number {
  return second > 0 ? (first / Math.sqrt(second)) ** 2 / 2 - Math.log(second) / 2 : Infinity;
}

/** T = (x, −x²/2) and η = (μ/σ², 1/σ²). */
export function gaussian(mu: number, sigma: number): Member {
  const variance = sigma ** 2;
  const [first, second] = [mu / variance, 1 / variance];
  return {
    logPartition: (mu / sigma) ** 2 / 2 + Math.log(sigma),
    coordinates: [
      {
        eta: first,
        mean: mu,
        variance,
        logPartitionAt: (eta) => gaussianLogPartition(eta, second),
        slopeAt: (eta) => eta / second,
        etaWithSlope: (slope) => slope * second,
      },
      {
        eta: second,
        mean: -(variance + mu ** 2) / 2,
        variance: variance * (variance / 2 + mu ** 2),
        logPartitionAt: (eta) => gaussianLogPartition(first, eta),
        slopeAt: (eta) => (eta > 0 ? -(1 / eta + (first / eta) ** 2) / 2 : -Infinity),
        // The positive root of 2·slope·η² + η + η₁² = 0.
        etaWithSlope: (slope) => {
          const center = -1 / (4 * slope);
          return slope < 0 ? center + Math.hypot(center, first / Math.sqrt(-2 * slope)) : null;
        },
      },
    ],
  };
}

export function gaussianFromNatural([first, second]: readonly number[]): { mu: number; sigma: number } {
  return { mu: first! / second!, sigma: 1 / Math.sqrt(second!) };
}
