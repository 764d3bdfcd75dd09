import { digammaRise, trigamma } from '../../special/digamma';
import { logBeta } from '../../special/incompleteBeta';
import { maximize, type Quadratic } from '../../special/maximize';
import { averageOf, median, orderStatistics, transformed, type Tally } from './tally';

// Maximum likelihood for bells that have no formula for it. Each has log p(x) = −log scale − ρ(z), with z = (x − location) / scale.

interface LocationScale {
  readonly location: number;
  readonly scale: number;
}

/** Averages over the data of ρ, of ψ = ρ′ and zψ, and of ψ′, zψ′ and z²ψ′. */
type Averages = readonly [
  rho: number,
  psi: number,
  zPsi: number,
  curve: number,
  zCurve: number,
  zzCurve: number,
];

/** The log-likelihood as a function of the location and the log of the scale, where the scale is `spread`. */
function quadratic(spread: number, [rho, psi, zPsi, curve, zCurve, zzCurve]: Averages): Quadratic {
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

/** The log-likelihood near one bell. `spread` is its scale in the search's unit, and `extra` any further coordinates. */
type Surface = (data: Tally, bell: LocationScale, spread: number, extra: readonly number[]) => Quadratic;

/** Climbs from the median and a scale of `unit`. The data is centered first, so that a far location keeps its digits. */
function climb(
  data: Tally,
  at: Surface,
  unit: number,
  extra: readonly number[] = [],
): { bell: LocationScale; extra: readonly number[] } | null {
  const origin = median(data);
  const centered = transformed(data, (x) => x - origin);
  const bellAt = ([shift, logSpread]: readonly number[], from = 0): LocationScale => ({
    location: from + unit * shift!,
    scale: unit * Math.exp(logSpread!),
  });
  const peak = maximize(
    (point) => at(centered, bellAt(point), Math.exp(point[1]!), point.slice(2)),
    [0, 0, ...extra],
  );
  return peak && { bell: bellAt(peak, origin), extra: peak.slice(2) };
}

/** Half the interquartile range, or of the whole range where ties leave none. */
function halfSpread(data: Tally): number {
  const quarter = data.size >> 2;
  const [first, third] = orderStatistics(data, [quarter, data.size - 1 - quarter]);
  return (third! - first! || data.greatest - data.least) / 2;
}

/** ρ(z) = |z| + 2 log(1 + e^(−|z|)), and ψ(z) = tanh(z / 2). */
export function fitLogistic(data: Tally): LocationScale | null {
  const at: Surface = ({ values, counts, size }, { location, scale }, spread) => {
    let [rho, psi, zPsi, curve, zCurve, zzCurve] = [0, 0, 0, 0, 0, 0];
    for (let i = 0; i < values.length; i++) {
      const z = (values[i]! - location) / scale;
      const weight = counts[i]! / size;
      const small = Math.exp(-Math.abs(z));
      const slope = (Math.sign(z) * (1 - small)) / (1 + small);
      const bend = (weight * (1 - slope * slope)) / 2;
      rho += weight * (Math.abs(z) + 2 * Math.log(1 + small));
      psi += weight * slope;
      zPsi += weight * z * slope;
      curve += bend;
      zCurve += z * bend;
      zzCurve += z * z * bend;
    }
    return quadratic(spread, [rho, psi, zPsi, curve, zCurve, zzCurve]);
  };
  // The scale is never far below the mean distance from the median, however far out a few points lie.
  const center = median(data);
  return climb(data, at, averageOf(data, (x) => Math.abs(x - center)) / Math.log(4))?.bell ?? null;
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
    const w = 1 / (df + z * z);
    const weight = counts[i]! / size;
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

/** Student's t with one degree of freedom. There is no single peak (null) if half of the data is at one value. */
export function fitCauchy(data: Tally): LocationScale | null {
  if (data.counts.some((count) => 2 * count >= data.size)) return null;
  const at: Surface = (centered, bell, spread) => {
    const all = studentQuadratic(centered, bell, spread, 1);
    return { ...all, gradient: all.gradient.slice(0, 2) };
  };
  return climb(data, at, halfSpread(data))?.bell ?? null;
}

/** There is no peak (null) if the tails are no heavier than a Gaussian's, which is the limit df → ∞. */
export function fitStudentT(data: Tally): (LocationScale & { df: number }) | null {
  const peak = climb(
    data,
    (centered, bell, spread, [logDf]) => studentQuadratic(centered, bell, spread, Math.exp(logDf!)),
    1.35 * halfSpread(data),
    [Math.log(4)],
  );
  return peak && { df: Math.exp(peak.extra[0]!), ...peak.bell };
}
