import { greatest, least } from 'd3-array';
import { times } from '../../arrays';
import { digammaRise, trigamma } from '../../special/digamma';
import { logBeta } from '../../special/incompleteBeta';
import { maximize, type Quadratic } from '../../special/maximize';
import { LOG_TWO_PI } from '../../special/stirling';
import { condensed } from './condensed';
import { meanDistance, median, moments, type Observations } from './observations';
import { orderStatistics, tallyOf, type Tally } from './tally';

// Maximum likelihood for bells. Each has log p(x) = −log scale − ρ(z), with z = (x − location) / scale.

interface LocationScale {
  readonly location: number;
  readonly scale: number;
}

type Fitted = LocationScale & { logLikelihood: number };

/** The mean, and the standard deviation that divides by N. There log L = −½ N (log 2πσ² + 1). */
export function fitGaussian(data: Pick<Observations, 'values'>): {
  mu: number;
  sigma: number;
  logLikelihood: number;
} {
  const { mean, variance } = moments(data);
  const logLikelihood = (-data.values.length * (LOG_TWO_PI + Math.log(variance) + 1)) / 2;
  return { mu: mean, sigma: Math.sqrt(variance), logLikelihood };
}

/** The median, and the mean distance s from it. There log L = −N (log 2s + 1). */
export function fitLaplace(data: Observations): Fitted {
  const location = median(data);
  const scale = meanDistance(data, location);
  return { location, scale, logLikelihood: -data.values.length * (Math.log(2 * scale) + 1) };
}

/**
 * The log-likelihood as a function of the location and the log of the scale, where the scale is `spread`.
 * It takes the averages over the data of ρ, of ψ = ρ′ and zψ, and of ψ′, zψ′ and z²ψ′.
 */
function quadratic(
  spread: number,
  [rho = 0, psi = 0, zPsi = 0, curve = 0, zCurve = 0, zzCurve = 0]: readonly number[],
): Quadratic {
  const mixed = -(psi + zCurve) / spread;
  return {
    value: -Math.log(spread) - rho,
    gradient: [psi / spread, zPsi - 1],
    hessian: [
      [-curve / spread ** 2, mixed],
      [mixed, -zPsi - zzCurve],
    ],
  };
}

/**
 * The mean log-likelihood near one bell.
 * `spread` is its scale in the search's unit, and `extra` any further coordinates.
 */
type Surface = (data: Tally, bell: LocationScale, spread: number, extra: readonly number[]) => Quadratic;

/** Climbs from one bell. The data is centered on it first, so that a far location keeps its digits. */
function climb(
  data: Tally,
  at: Surface,
  { location: origin, scale: unit }: LocationScale,
  extra: readonly number[] = [],
): { bell: LocationScale; extra: readonly number[]; logLikelihood: number } | null {
  const centered = { ...data, values: data.values.map((x) => x - origin) };
  const bellAt = ([shift, logSpread]: readonly number[], from = 0): LocationScale => ({
    location: from + unit * shift!,
    scale: unit * Math.exp(logSpread!),
  });
  const peak = maximize(
    (point) => at(centered, bellAt(point), Math.exp(point[1]!), point.slice(2)),
    [0, 0, ...extra],
  );
  if (!peak) return null;
  const logLikelihood = data.size * (peak.value - Math.log(unit));
  return { bell: bellAt(peak.point, origin), extra: peak.point.slice(2), logLikelihood };
}

/** The median, and half the interquartile range, or half the whole range where ties leave none. */
function middleOf(data: Tally): LocationScale {
  const last = data.size - 1;
  const [first, middle, third] = orderStatistics(data, [
    (last + 1) >> 2,
    last >> 1,
    last - ((last + 1) >> 2),
  ]);
  return { location: middle!, scale: (third! - first! || data.greatest - data.least) / 2 };
}

/** ρ(z) = |z| + 2 log(1 + e^(−|z|)), and ψ(z) = tanh(z / 2). */
const logisticSurface: Surface = ({ values, counts, size }, { location, scale }, spread) => {
  let [rho, psi, zPsi, curve, zCurve, zzCurve] = [0, 0, 0, 0, 0, 0];
  for (let i = 0; i < values.length; i++) {
    const z = (values[i]! - location) / scale;
    const small = Math.exp(-Math.abs(z));
    const slope = (Math.sign(z) * (1 - small)) / (1 + small);
    const weight = counts[i]! / size;
    const bend = (weight * (1 - slope * slope)) / 2;
    rho += weight * (Math.abs(z) + 2 * Math.log1p(small));
    psi += weight * slope;
    zPsi += weight * z * slope;
    curve += bend;
    zCurve += z * bend;
    zzCurve += z * z * bend;
  }
  return quadratic(spread, [rho, psi, zPsi, curve, zCurve, zzCurve]);
};

/**
 * The log-likelihood has one peak. Its scale is never far below the mean distance from the mean, over log 4.
 */
export function fitLogistic(data: Observations): Fitted | null {
  const { mean } = moments(data);
  const scale = meanDistance(data, mean) / Math.log(4);
  const peak = climb(condensed(data.values), logisticSurface, { location: mean, scale });
  return peak && { ...peak.bell, logLikelihood: peak.logLikelihood };
}

/** ρ(z) = ½ (df + 1) log(1 + z² / df) + log(√df B(df / 2, ½)). The third coordinate is log df. */
function studentQuadratic(
  { values, counts, size }: Tally,
  { location, scale }: LocationScale,
  spread: number,
  df: number,
): Quadratic {
  let [log, psi, share, curve, zCurve, zzCurve, psiRise, zPsiRise, shareFall] = [0, 0, 0, 0, 0, 0, 0, 0, 0];
  for (let i = 0; i < values.length; i++) {
    const z = (values[i]! - location) / scale;
    const weight = counts[i]! / size;
    const w = 1 / (df + z * z);
    const bend = weight * (df + 1) * (df - z * z) * w * w;
    const rise = weight * z * (z * z - 1) * w * w;
    log += weight * Math.log1p((z * z) / df);
    psi += weight * (df + 1) * z * w;
    share += weight * z * z * w;
    curve += bend;
    zCurve += z * bend;
    zzCurve += z * z * bend;
    psiRise += rise;
    zPsiRise += z * rise;
    shareFall += weight * z * z * w * w;
  }
  const rho = ((df + 1) * log + Math.log(df)) / 2 + logBeta(df / 2, 0.5);
  const { value, gradient, hessian } = quadratic(spread, [
    rho,
    psi,
    (df + 1) * share,
    curve,
    zCurve,
    zzCurve,
  ]);
  const slope = ((df + 1) * share - 1 + df * (digammaRise(df / 2, 0.5) - log)) / 2;
  const trigammas = (df * df * (trigamma(df / 2) - trigamma((df + 1) / 2))) / 2;
  const bend = slope + ((df - 1) * share - df * (df + 1) * shareFall + 1 - trigammas) / 2;
  const mixed = [(df * psiRise) / spread, df * zPsiRise];
  return {
    value,
    gradient: [...gradient, slope],
    hessian: [...hessian.map((row, i) => [...row, mixed[i]!]), [...mixed, bend]],
  };
}

/**
 * Student's t with one degree of freedom. There is no single peak (null) if half of the data is at one value.
 */
export function fitCauchy({ values }: Observations): Fitted | null {
  if (tallyOf(values).counts.some((count) => 2 * count >= values.length)) return null;
  const data = condensed(values);
  const at: Surface = (centered, bell, spread) => {
    const all = studentQuadratic(centered, bell, spread, 1);
    return { ...all, gradient: all.gradient.slice(0, 2) };
  };
  const peak = climb(data, at, middleOf(data));
  return peak && { ...peak.bell, logLikelihood: peak.logLikelihood };
}

/** Student's t, with log df as a third coordinate. */
const studentSurface: Surface = (centered, bell, spread, [logDf]) =>
  studentQuadratic(centered, bell, spread, Math.exp(logDf!));

/**
 * Data in clusters can have a second peak, where a narrow t with very heavy tails sits on one of them. So the
 * search starts from the middle of the data, and again from its densest third. Null if neither beats the
 * limit df → ∞, a Gaussian.
 */
export function fitStudentT({ values }: Observations): (Fitted & { df: number }) | null {
  const data = condensed(values);
  const { location, scale } = middleOf(data);
  const ninths = orderStatistics(
    data,
    times(10, (i) => Math.round((i * (data.size - 1)) / 9)),
  );
  const [low, high] = least(
    times(7, (i) => [ninths[i]!, ninths[i + 3]!] as const),
    ([from, to]) => to - from,
  )!;
  const peaks = [
    climb(data, studentSurface, { location, scale: 1.35 * scale }, [Math.log(4)]),
    high > low &&
      climb(data, studentSurface, { location: (low + high) / 2, scale: (high - low) / 2 }, [Math.log(0.5)]),
  ].filter((peak) => !!peak);
  const best = greatest(peaks, ({ logLikelihood }) => logLikelihood);
  if (!best || best.logLikelihood < fitGaussian({ values }).logLikelihood) return null;
  return { df: Math.exp(best.extra[0]!), ...best.bell, logLikelihood: best.logLikelihood };
}
