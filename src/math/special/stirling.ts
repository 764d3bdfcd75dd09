export const LOG_TWO_PI = Math.log(2 * Math.PI);

/**
 * What Stirling's formula leaves out of log Γ(z).
 * Writing each Γ as Stirling's formula plus this small rest lets the huge parts cancel on paper,
 * not in floating point.
 */
export function stirlingRest(z: number): number {
  // The series below needs a large z. Γ(z + 1) = z Γ(z) climbs there one step at a time.
  if (z < 15) return stirlingRest(z + 1) + (z + 0.5) * Math.log1p(1 / z) - 1;
  const w = 1 / (z * z);
  return (1 / 12 - w * (1 / 360 - w * (1 / 1260 - w * (1 / 1680 - w / 1188)))) / z;
}

/**
 * count · log(count / expected) + expected − count, where expected = total · p: how far a count is
 * from its mean. Near the mean its terms cancel, so there it is summed as a series (the saddle-point
 * method of Catherine Loader).
 */
export function deviance(count: number, total: number, p: number): number {
  const expected = total * p;
  const v = (count - expected) / (count + expected);
  if (Math.abs(v) >= 0.1) {
    // One log is enough, unless the quotient would overflow.
    const log = expected > 1e-290 ? Math.log(count / expected) : Math.log(count / total) - Math.log(p);
    return count * log + expected - count;
  }
  const w = v * v;
  const rest = 1 / 9 + w * (1 / 11 + w * (1 / 13 + w * (1 / 15 + w * (1 / 17))));
  return (count - expected) * v + 2 * count * v * w * (1 / 3 + w * (1 / 5 + w * (1 / 7 + w * rest)));
}

/** log Γ(z) = (z − ½) log z − z + ½ log 2π + the rest. */
export function logGamma(z: number): number {
  return (z - 0.5) * Math.log(z) - z + LOG_TWO_PI / 2 + stirlingRest(z);
}
