import { clamp, sum, times } from '../arrays';
import { bivariateSampler, covarianceFrom } from '../gaussian/bivariate';
import type { Matrix } from '../gaussian/eigen';
import { normalLogDensity } from '../distributions/gaussian';
import { seededRandom } from '../random/random';
import { componentOf, type Component } from './component';
import type { Ruler } from './points';

/** A component as people read it, in the data's own units. */
export interface Gaussian {
  weight: number;
  mean: readonly number[];
  sd: readonly number[];
  correlation: Matrix;
  /** How many of its directions have collapsed. */
  flat: number;
}

/** σᵢ = √Σᵢᵢ and ρᵢⱼ = Σᵢⱼ/(σᵢσⱼ). */
function spreadsOf(covariance: Matrix): Pick<Gaussian, 'sd' | 'correlation'> {
  const sd = covariance.map((row, i) => Math.sqrt(row[i]!));
  return { sd, correlation: covariance.map((row, i) => row.map((entry, j) => entry / sd[i]! / sd[j]!)) };
}

/** From z back to x = center + unit · z. */
export function gaussianOf(
  { weight, mean, covariance, flat }: Component,
  rulers: readonly Ruler[],
): Gaussian {
  const { sd, correlation } = spreadsOf(covariance);
  return {
    weight,
    mean: rulers.map(({ center, unit }, i) => center + unit * mean[i]!),
    sd: rulers.map(({ unit }, i) => unit * sd[i]!),
    correlation,
    flat,
  };
}

/** So far from the data, squared distances are still finite. */
const FARTHEST = 1e100;

/** The inverse of `gaussianOf`. */
export function componentFrom(
  { weight, mean, sd, correlation }: Gaussian,
  rulers: readonly Ruler[],
): Component {
  const spreads = rulers.map(({ unit }, i) => Math.min(sd[i]! / unit, FARTHEST));
  return componentOf(
    weight,
    rulers.map(({ center, unit }, i) => clamp((mean[i]! - center) / unit, -FARTHEST, FARTHEST)),
    correlation.map((row, i) => row.map((rho, j) => rho * spreads[i]! * spreads[j]!)),
  );
}

/**
 * log π + log N(x | μ, Σ) in one or two dimensions: the first coordinate, then the second given the first.
 */
export function logJoint({ weight, mean, sd, correlation }: Gaussian, x: readonly number[]): number {
  const first = Math.log(weight) + normalLogDensity(x[0]!, mean[0]!, sd[0]!);
  if (mean.length === 1) return first;
  const rho = correlation[0]![1]!;
  const expected = rho * sd[1]! * ((x[0]! - mean[0]!) / sd[0]!);
  return first + normalLogDensity(x[1]! - mean[1]!, expected, sd[1]! * Math.sqrt((1 - rho) * (1 + rho)));
}

export interface Posterior {
  logDensity: number;
  /** Null where the point is so far out that even the logarithms overflow. */
  responsibilities: number[] | null;
}

/** Bayes' rule at x: γₖ = πₖN(x | μₖ, Σₖ)/p(x), where p(x) is the sum of those terms. */
export function posteriorAt(gaussians: readonly Gaussian[], x: readonly number[]): Posterior {
  const logs = gaussians.map((gaussian) => logJoint(gaussian, x));
  const top = Math.max(...logs);
  if (top === -Infinity) return { logDensity: top, responsibilities: null };
  const odds = logs.map((log) => Math.exp(log - top));
  const total = sum(odds);
  return { logDensity: top + Math.log(total), responsibilities: odds.map((odd) => odd / total) };
}

/**
 * The one Gaussian with the mixture's mean and covariance:
 * the spread within components plus that between them.
 */
export function overall(gaussians: readonly Gaussian[]): Gaussian {
  const average = (read: (gaussian: Gaussian) => number): number =>
    sum(gaussians.map((gaussian) => gaussian.weight * read(gaussian)));
  const origin = gaussians.reduce((a, b) => (b.weight > a.weight ? b : a)).mean;
  const shift = origin.map((from, i) => average(({ mean }) => mean[i]! - from));
  const off = (mean: readonly number[], i: number): number => mean[i]! - origin[i]! - shift[i]!;
  const covariance = times(origin.length, (i) =>
    times(origin.length, (j) =>
      average(
        ({ mean, sd, correlation }) => correlation[i]![j]! * sd[i]! * sd[j]! + off(mean, i) * off(mean, j),
      ),
    ),
  );

  return {
    weight: 1,
    mean: origin.map((from, i) => from + shift[i]!),
    ...spreadsOf(covariance),
    flat: 0,
  };
}

export interface MixtureSample {
  columns: Float64Array[];
  /** The component that each point came from. */
  sources: Uint8Array;
  /** The uniform number that picked it. */
  picks: Float64Array;
}

/**
 * For each point, first a component by weight, and then a point from that component. One or two dimensions.
 */
export function sampleOf(gaussians: readonly Gaussian[], size: number, seed: number): MixtureSample {
  const [uniform, noise] = [seededRandom(seed, 0), seededRandom(seed, 1)];
  const samplers = gaussians.map(({ mean, sd, correlation }) =>
    bivariateSampler(
      noise,
      [mean[0]!, mean[1] ?? 0],
      covarianceFrom(sd[0]!, sd[1] ?? 1, correlation[0]![1] ?? 0),
    ),
  );
  const last = gaussians.findLastIndex(({ weight }) => weight > 0);
  const columns = gaussians[0]!.mean.map(() => new Float64Array(size));
  const sources = new Uint8Array(size);
  const picks = new Float64Array(size);
  for (let row = 0; row < size; row++) {
    let left = (picks[row] = uniform());
    let k = 0;
    while (k < last && (left -= gaussians[k]!.weight) >= 0) k++;
    const point = samplers[k]!();
    sources[row] = k;
    for (let i = 0; i < columns.length; i++) columns[i]![row] = point[i]!;
  }
  return { columns, sources, picks };
}
