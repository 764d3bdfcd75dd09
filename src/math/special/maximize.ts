import { sum } from '../arrays';

/** A function near one point: its value, its slopes and its matrix of second derivatives. */
export interface Quadratic {
  readonly value: number;
  readonly gradient: readonly number[];
  readonly hessian: readonly (readonly number[])[];
}

/**
 * Solves (damping · I − H) step = gradient by Gauss–Jordan elimination.
 * Null unless that matrix is positive definite.
 */
function newtonStep({ gradient, hessian }: Quadratic, damping: number): number[] | null {
  let rows = gradient.map((slope, i) => [
    ...gradient.map((_, j) => (i === j ? damping : 0) - hessian[i]![j]!),
    slope,
  ]);
  for (let i = 0; i < rows.length; i++) {
    const pivot = rows[i]!;
    if (!(pivot[i]! > 1e-12 * Math.abs(hessian[i]![i]!))) return null;
    rows = rows.map((row) =>
      row === pivot ? row : row.map((entry, j) => entry - (row[i]! / pivot[i]!) * pivot[j]!),
    );
  }
  return rows.map((row, i) => row.at(-1)! / row[i]!);
}

/**
 * The coordinates are logs of parameters, or of their size. Past this, the search is running off to a limit.
 */
const RUNAWAY = 16;

/**
 * The peak that Newton's method climbs to from `start`, and its height, or null if it finds none.
 * Where a step would go downhill it is damped, as Levenberg and Marquardt do,
 * which turns it toward the gradient.
 */
export function maximize(
  at: (point: readonly number[]) => Quadratic,
  start: readonly number[],
): { point: readonly number[]; value: number } | null {
  let [point, here, damping] = [start, at(start), 0];
  for (let trial = 0; trial < 300; trial++) {
    const step = newtonStep(here, damping);
    if (step) {
      const length = Math.hypot(...step);
      const next = point.map((value, i) => value + step[i]! / Math.max(1, length / 2));
      if (length < 1e-7 && damping === 0) return { point: next, value: here.value };
      const there = at(next);
      // Close to the peak the gain is smaller than the rounding of the values,
      // which then cannot judge the step.
      const gain = sum(step.map((move, i) => move * here.gradient[i]!));
      if (there.value > here.value || gain < 1e-9) {
        if (next.some((value) => Math.abs(value) > RUNAWAY)) return null;
        [point, here, damping] = [next, there, damping > 1e-8 ? damping / 100 : 0];
        continue;
      }
    }
    damping = Math.max(1e-9, 10 * damping);
  }
  return null;
}
