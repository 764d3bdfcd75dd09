import { randomNormal } from 'd3-random';
import { clamp, times } from '../arrays';
import type { Random } from '../random/random';

export type Pair = readonly [number, number];

/** A symmetric 2×2 matrix: the two variances, and the covariance between them. */
export interface Covariance2 {
  xx: number;
  xy: number;
  yy: number;
}

export interface PrincipalAxes {
  /** The eigenvalues λ₁ ≥ λ₂: the variances along the long and the short axis. */
  variances: Pair;
  /** The rows of U in Σ = UᵀΛU, a rotation: unit vectors along the long and the short axis. */
  directions: readonly [Pair, Pair];
  /** Of the long axis, in degrees in (−90, 90]. A circle has none. */
  angle: number | null;
}

/** Σ = [σ₁², ρσ₁σ₂; ρσ₁σ₂, σ₂²]. */
export function covarianceFrom(sd1: number, sd2: number, correlation: number): Covariance2 {
  return { xx: sd1 * sd1, xy: correlation * sd1 * sd2, yy: sd2 * sd2 };
}

/** ρ = xy / √(xx · yy), taken as 0 where a variable is constant. */
export function correlationOf({ xx, xy, yy }: Covariance2): number {
  return xx > 0 && yy > 0 ? clamp(xy / Math.sqrt(xx) / Math.sqrt(yy), -1, 1) : 0;
}

/** The double next to −90, which rounding must not reach. */
const LOWEST_ANGLE = -90 + 2 ** -46;

/** The roots of |Σ − λI| = 0: λ = (xx + yy)/2 ± √(((xx − yy)/2)² + xy²), and their eigenvectors. */
export function principalAxes(covariance: Covariance2): PrincipalAxes {
  const { xx, xy, yy } = covariance;
  const halfGap = (xx - yy) / 2;
  const halfRange = Math.hypot(halfGap, xy);
  const major = (xx + yy) / 2 + halfRange;
  // λ₂ = |Σ|/λ₁. The textbook (xx + yy)/2 − halfRange cancels to nothing when the variances differ widely.
  const rho = correlationOf(covariance);
  const minor = major && Math.min(xx, yy) * (Math.max(xx, yy) / major) * (1 - rho) * (1 + rho);

  // Of the two ways to write the eigenvector, this takes the one that adds terms of the same sign.
  const [run, rise] =
    halfGap >= 0
      ? [halfRange + halfGap, xy]
      : [Math.abs(xy), xy < 0 ? halfGap - halfRange : halfRange - halfGap];
  const length = Math.hypot(run, rise);
  const [cos, sin] = length ? [run / length, rise / length + 0] : [1, 0];
  return {
    variances: [major, minor],
    directions: [
      [cos, sin],
      [0 - sin, cos],
    ],
    angle: length ? Math.max(LOWEST_ANGLE, (Math.atan2(sin, cos) * 180) / Math.PI) : null,
  };
}

/** The Δ² whose ellipse holds this probability. In two dimensions, P(Δ² ≤ r) = 1 − exp(−r/2). */
export function radiusSquaredFor(probability: number): number {
  return -2 * Math.log1p(-probability);
}

/**
 * The map z ↦ μ + Lz, where LLᵀ = Σ (Cholesky). It takes the standard Gaussian to this one, and so
 * circles to its ellipses. It holds for a singular Σ too, and whatever the units of the two variables.
 */
function stretchTo(mean: Pair, covariance: Covariance2): (z1: number, z2: number) => [number, number] {
  const [sd1, sd2, rho] = [Math.sqrt(covariance.xx), Math.sqrt(covariance.yy), correlationOf(covariance)];
  const rest = Math.sqrt((1 - rho) * (1 + rho));
  return (z1, z2) => [mean[0] + sd1 * z1, mean[1] + sd2 * (rho * z1 + rest * z2)];
}

/** Points around the ellipse on which Δ² = `radiusSquared`. The first is not repeated at the end. */
export function ellipsePoints(
  mean: Pair,
  covariance: Covariance2,
  radiusSquared: number,
  count = 96,
): [number, number][] {
  const stretch = stretchTo(mean, covariance);
  const radius = Math.sqrt(radiusSquared);
  return times(count, (step) => {
    const turn = (2 * Math.PI * step) / count;
    return stretch(radius * Math.cos(turn), radius * Math.sin(turn));
  });
}

/** Each call draws one point. The same stream gives the same z, so points glide as the Gaussian changes. */
export function bivariateSampler(
  random: Random,
  mean: Pair,
  covariance: Covariance2,
): () => [number, number] {
  const stretch = stretchTo(mean, covariance);
  const normal = randomNormal.source(random)();
  return () => stretch(normal(), normal());
}
