import { times } from '../arrays';
import type { Task } from '../task';
import { addBlock, BLOCK, expectBlock, type Sums } from './block';
import { componentOf, type Component, type Mixture } from './component';
import { logNormalizer, type Points } from './points';
import { shadeBlock } from './shades';

export interface Scored {
  mixture: Mixture;
  /** In the data's own units. */
  logLikelihood: number;
}

/** A mixture, its log-likelihood, and the mixture that one E step and one M step make of it. */
export interface Round extends Scored {
  next: Mixture;
}

const ROWS_PER_PAUSE = 32 * BLOCK;

/** The E step and the sums of the M step, in one pass over the rows. */
function* pass(
  points: Points,
  mixture: Mixture,
  pivots: Mixture,
  shades?: Uint16Array,
): Task<[Sums[], number]> {
  const { rows, total } = points;
  const sums = pivots.map(({ mean }) => ({
    pivot: mean,
    count: 0,
    first: mean.map(() => 0),
    second: times((mean.length * (mean.length + 1)) / 2, () => 0),
  }));
  let logLikelihood = 0;
  for (let first = 0; first < rows; first += BLOCK) {
    if (first % ROWS_PER_PAUSE === 0) yield;
    const size = Math.min(BLOCK, rows - first);
    logLikelihood += expectBlock(points, mixture, first, size);
    for (let k = 0; k < sums.length; k++) addBlock(sums[k]!, k, size);
    if (shades) shadeBlock(shades.subarray(first, first + size), mixture.length);
  }
  return [sums, logLikelihood - total * logNormalizer(points)];
}

/**
 * The M step: the share, the mean and the covariance of the rows, each row weighted by its responsibility.
 */
function maximize({ pivot, count, first, second }: Sums, total: number): Component {
  const per = count > 0 ? 1 / count : 0;
  const mean: number[] = [];
  const covariance: number[][] = [];
  for (let i = 0, entry = 0; i < pivot.length; i++) {
    mean.push(pivot[i]! + first[i]! * per);
    covariance.push(first.slice());
    for (let j = 0; j <= i; j++)
      covariance[i]![j] = covariance[j]![i] = second[entry++]! * per - first[i]! * per * (first[j]! * per);
  }
  return componentOf(count / total, mean, covariance);
}

/**
 * Sums taken about a pivot that is a thousand standard deviations from the mean have
 * lost the variance's digits.
 */
function hasLeapt({ mean, covariance }: Component, from: Component): boolean {
  return mean.some((value, i) => (value - from.mean[i]!) ** 2 > 1e6 * covariance[i]![i]!);
}

/**
 * An E step, which fills `shades` if it is given, and an M step. The sums are taken about the old means,
 * and again about the new ones if a mean leaps too far to keep their digits.
 */
export function* emRound(points: Points, mixture: Mixture, shades?: Uint16Array): Task<Round> {
  let pivots = mixture;
  for (let tries = 1; ; tries++) {
    const [sums, logLikelihood] = yield* pass(points, mixture, pivots, shades);
    const next = sums.map((one) => maximize(one, points.total));
    if (tries === 3 || !next.some((component, k) => hasLeapt(component, pivots[k]!)))
      return { mixture, logLikelihood, next };
    pivots = next;
  }
}

/** An E step that keeps only each row's shade. */
export function* shadesOf(points: Points, mixture: Mixture): Task<Uint16Array> {
  const shades = new Uint16Array(points.rows);
  yield* pass(points, mixture, [], shades);
  return shades;
}

/** A run of plain EM, which can be taken further at any time. */
export interface Climb {
  /** The start, and then the mixture after each M step. */
  path: Scored[];
  next: Mixture;
  isOver: boolean;
}

export const MAX_ROUNDS = 500;

/** A run that has taken no step yet. */
export function climbFrom(start: Mixture): Climb {
  return { path: [], next: start, isOver: false };
}

/** Goes on until there have been `rounds` M steps, or one gains less than `tolerance` a row. */
export function* climb(points: Points, run: Climb, rounds: number, tolerance: number): Task<void> {
  while (!run.isOver && run.path.length <= rounds) {
    const { mixture, logLikelihood, next } = yield* emRound(points, run.next);
    const gain = logLikelihood - (run.path.at(-1)?.logLikelihood ?? -Infinity);
    // At the top, rounding can make the gain negative.
    if (gain >= 0) run.path.push({ mixture, logLikelihood });
    run.next = next;
    run.isOver = !(gain >= tolerance * points.total) || run.path.length > MAX_ROUNDS;
  }
}
