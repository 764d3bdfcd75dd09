/**
 * log z − ψ(z), by its asymptotic series.
 * It is about 1 / 2z, and keeps its digits where the two terms would cancel.
 */
export function digammaRest(z: number): number {
  // The series needs a large z. ψ(z + 1) = ψ(z) + 1 / z climbs there one step at a time.
  if (z < 15) return digammaRest(z + 1) + 1 / z - Math.log1p(1 / z);
  const w = 1 / (z * z);
  return 0.5 / z + w * (1 / 12 - w * (1 / 120 - w * (1 / 252 - w * (1 / 240 - w / 132))));
}

/** ψ(z), the slope of log Γ(z). */
export function digamma(z: number): number {
  return Math.log(z) - digammaRest(z);
}

/** ψ(z + step) − ψ(z), without subtracting two large logs. */
export function digammaRise(z: number, step: number): number {
  return Math.log1p(step / z) + digammaRest(z) - digammaRest(z + step);
}

/** ψ′(z), by its asymptotic series, reached through ψ′(z) = ψ′(z + 1) + 1 / z². */
export function trigamma(z: number): number {
  const w = 1 / (z * z);
  if (z < 15) return trigamma(z + 1) + w;
  return w / 2 + (1 + w * (1 / 6 - w * (1 / 30 - w * (1 / 42 - w / 30)))) / z;
}
