import { clamp } from '../arrays';

export interface Tangent {
  value: number;
  slope: number;
}

const TOLERANCE = 1e-12;

/**
 * The root of an increasing function between `low` and `high`, by Newton's method.
 * Each step narrows the bracket, and a step that would leave it bisects instead,
 * so the search cannot diverge. With no root inside, it ends at the nearer bound.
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

/**
 * The same without a derivative, by the secant method:
 * the slope is that of the line through the last two trials.
 */
export function solveBySecant(
  valueAt: (t: number) => number,
  start: number,
  low: number,
  high: number,
): number {
  const nudge = Math.min(0.1, (high - low) / 4);
  const first = clamp(start, low + nudge, high - 2 * nudge);
  let last = { t: first + nudge, value: valueAt(first + nudge) };
  const tangentAt = (t: number): Tangent => {
    const value = valueAt(t);
    const slope = value === 0 ? 1 : (value - last.value) / (t - last.t);
    last = { t, value };
    return { value, slope };
  };
  return solveIncreasing(tangentAt, first, low, high);
}
