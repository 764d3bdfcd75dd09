import { correlationOf, principalAxes, type Covariance2, type Pair, type PrincipalAxes } from './bivariate';
import { LOG_TWO_PI } from '../special/stirling';

/**
 * A Gaussian in two dimensions, in a form that keeps its digits however thin it is and whatever its units.
 */
export interface PlaneGaussian extends PrincipalAxes {
  mean: Pair;
  /** What rounding left out of `mean`. */
  meanRest: Pair;
  covariance: Covariance2;
  sds: Pair;
  correlation: number;
  /** The Cholesky factor L = [a, 0; b, c], with LLᵀ = Σ. c is the spread of x₂ once x₁ is known. */
  root: readonly [a: number, b: number, c: number];
  isSingular: boolean;
}

/** A covariance and its Cholesky factor, with each variable measured in a unit of its own. */
interface InOwnUnits extends Pick<PlaneGaussian, 'mean' | 'meanRest' | 'root'> {
  /** Powers of two. */
  units: Pair;
  scaled: Covariance2;
  /** Uncorrelated variances that differ by no more than this share make a circle. */
  roundWithin: number;
}

/** The covariance of (u·x, v·y). */
function inUnits({ xx, xy, yy }: Covariance2, [u, v]: Pair): Covariance2 {
  return { xx: xx && xx * u * u, xy: xy && xy * u * v, yy: yy && yy * v * v };
}

/**
 * Back in the variables' true units, with the axes of the ellipse.
 * λ₂ comes from the Cholesky factor, as |Σ|/λ₁.
 */
export function planeGaussian({
  mean,
  meanRest,
  units,
  scaled,
  root,
  roundWithin,
}: InOwnUnits): PlaneGaussian {
  const sds: Pair = [Math.sqrt(scaled.xx) * units[0], Math.sqrt(scaled.yy) * units[1]];
  const [a, b, c] = [root[0] * units[0], root[1] * units[1], root[2] * units[1]];
  // Angles need one unit for both variables.
  const unit = units[sds[0] >= sds[1] ? 0 : 1];
  const common = inUnits(scaled, [units[0] / unit, units[1] / unit]);
  const isRound = common.xy === 0 && Math.abs(common.xx - common.yy) <= roundWithin * common.xx;
  const axes = principalAxes(isRound ? { ...common, yy: common.xx } : common);
  const major = axes.variances[0] * unit * unit;
  // λ₁λ₂ = |Σ| = (ac)².
  const minor = isRound ? major : major && Math.min(major, ((a / Math.sqrt(major)) * c) ** 2);
  return {
    ...axes,
    variances: [major, minor],
    mean,
    meanRest,
    covariance: inUnits(scaled, units),
    sds,
    correlation: correlationOf(scaled),
    root: [a, b, c],
    isSingular: a === 0 || c === 0,
  };
}

/** a·b less its nearest double, exactly (Dekker): the halves of two doubles multiply without rounding. */
function productError(a: number, b: number): number {
  const upperHalf = (value: number): number => {
    const stretched = value * (2 ** 27 + 1);
    return stretched - (stretched - value);
  };
  const [aHigh, bHigh] = [upperHalf(a), upperHalf(b)];
  const [aLow, bLow] = [a - aHigh, b - bHigh];
  return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

/** The Gaussian with this positive definite covariance. */
export function givenGaussian(mean: Pair, covariance: Covariance2): PlaneGaussian {
  const unitOf = (variance: number): number => 2 ** Math.round(Math.log2(variance) / 2);
  const units: Pair = [unitOf(covariance.xx), unitOf(covariance.yy)];
  const scaled = inUnits(covariance, [1 / units[0], 1 / units[1]]);
  const { xx, xy, yy } = scaled;
  // Near |ρ| = 1 the two products cancel, and their rounding errors are much of what is left.
  const determinant = xx * yy - xy * xy + (productError(xx, yy) - productError(xy, xy));
  const root = [Math.sqrt(xx), xy / Math.sqrt(xx), Math.sqrt(determinant / xx)] as const;
  return planeGaussian({ mean, meanRest: [0, 0], units, scaled, root, roundWithin: 0 });
}

/** x − μ. */
export function offsetOf({ mean, meanRest }: PlaneGaussian, point: Pair): Pair {
  return [point[0] - mean[0] - meanRest[0], point[1] - mean[1] - meanRest[1]];
}

/** Δ² = (x − μ)ᵀΣ⁻¹(x − μ), as the squared length of L⁻¹(x − μ). A singular Σ has no inverse. */
export function mahalanobisSquared(gaussian: PlaneGaussian, point: Pair): number | null {
  if (gaussian.isSingular) return null;
  const [a, b, c] = gaussian.root;
  const [across, up] = offsetOf(gaussian, point);
  const first = across / a;
  return Number.isFinite(first) ? first ** 2 + ((up - b * first) / c) ** 2 : Infinity;
}

/** The density wherever Δ² has this value: exp(−Δ²/2) / (2π√|Σ|). */
export function densityAt({ root: [a, , c] }: PlaneGaussian, deltaSquared: number): number {
  return Math.exp(-deltaSquared / 2 - LOG_TWO_PI - Math.log(a) - Math.log(c));
}

/** y = U(x − μ) for each point: its coordinates along the long and the short axis. */
export function alongAxes(
  gaussian: PlaneGaussian,
  xs: ArrayLike<number>,
  ys: ArrayLike<number>,
): [Float64Array, Float64Array] {
  const [[cos, sin], [meanX, meanY], [restX, restY]] = [
    gaussian.directions[0],
    gaussian.mean,
    gaussian.meanRest,
  ];
  const [long, short] = [new Float64Array(xs.length), new Float64Array(xs.length)];
  for (let i = 0; i < xs.length; i++) {
    const across = xs[i]! - meanX - restX;
    const up = ys[i]! - meanY - restY;
    long[i] = cos * across + sin * up;
    short[i] = cos * up - sin * across;
  }
  return [long, short];
}
