// Practice problems, with numbers that can be done by hand.

import { sum, times } from '../../math/arrays';
import { pick, wholeBetween, type Random } from '../../math/random/random';
import { dataFrom } from '../../scenario/data';
import type { Values } from './inputs';

/** Whole entries, with a determinant that is easy to divide by. */
const EASY_MATRICES = [
  [2, 1, 1],
  [5, 2, 1],
  [2, 2, 4],
  [4, 2, 2],
  [5, 3, 2],
  [3, 1, 2],
  [3, 2, 3],
  [5, 4, 4],
  [4, 4, 5],
] as const;

function sign(random: Random): number {
  return pick(random, [-1, 1]);
}

export function distanceProblem(random: Random): Partial<Values> {
  const [xx, size, yy] = pick(random, EASY_MATRICES);
  const xy = sign(random) * size;
  const mu = times(2, () => wholeBetween(random, 0, 3));
  return {
    mu,
    cov: [xx, xy, xy, yy],
    probe: mu.map((center) => center + sign(random) * wholeBetween(random, 1, 3)),
  };
}

/** Half the gap between the variances, and the covariance, are the legs of a whole-number right triangle. */
export function eigenvalueProblem(random: Random): Partial<Values> {
  const [halfGap, size] = pick(random, [
    [0, 1],
    [0, 2],
    [0, 3],
    [1.5, 2],
    [3, 4],
    [4, 3],
  ] as const);
  const least = wholeBetween(random, 2, 7);
  const xy = sign(random) * size;
  const cov = [least + 2 * halfGap, xy, xy, least];
  return { cov: sign(random) > 0 ? cov : cov.toReversed() };
}

export function dataProblem(random: Random): Partial<Values> {
  const n = wholeBetween(random, 4, 5);
  const column = (): number[] => {
    const values = times(n - 1, () => wholeBetween(random, 0, 6));
    // The last value makes the mean a whole number.
    return [...values, n - (sum(values) % n)];
  };
  return { data: dataFrom([column(), column()]), probe: [1, 5] };
}

/** The variances are squares. */
export function matrixProblem(random: Random): Partial<Values> {
  const [sd1, sd2] = [wholeBetween(random, 2, 5), wholeBetween(random, 2, 4)];
  const xy = sign(random) * wholeBetween(random, 2, sd1 * sd2 - 1);
  return { 'cov-form': 'matrix', cov: [sd1 ** 2, xy, xy, sd2 ** 2] };
}

export function sliceProblem(random: Random): Partial<Values> {
  return { ...distanceProblem(random), view: 'slice' };
}
