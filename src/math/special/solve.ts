export interface Tangent {
  value: number;
  slope: number;
}

const TOLERANCE = 1e-12;

/**
 * The root of an increasing function between `low` and `high`, by Newton's method.
 * Each step narrows the bracket, and a step that would leave it bisects instead, so the search cannot diverge.
 * With no root inside, it ends at the nearer bound.
 */
export function solveIncreasing(
  at: (t: number) => Tangent,
  start: number,
  low: number,
  high: number,
): number {
  let t = start > low && start < high ? start : (low + high) / 2;
  for (let iteration = 0; iteration < 200 && high - low > TOLERANCE; iteration++) {
    const { value, slope } = at(t);
    const next = t - value / slope;
    if (Math.abs(next - t) < TOLERANCE && Number.isFinite(slope)) return next;
    if (value < 0) low = t;
    else high = t;
    t = next > low && next < high ? next : (low + high) / 2;
  }
  return t;
}
