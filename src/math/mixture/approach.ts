import { combine, squaredLength } from './combine';
import type { Mixture } from './component';
import { emRound, type Round } from './em';
import type { Task } from '../task';
import { rowsOf, SUBSAMPLE_ROWS, type Points } from './points';
import { isShared, leaderOf, SHADE_COUNT } from './shades';

const ROWS_PER_GUIDE = 20;
/** The guide's steps end once their squared length has shrunk to this share of the first one's. */
const SETTLED = 1e-4;
const MAX_GUIDED_ROUNDS = 40;
/** A leap that shrinks the squared step by less than this is not worth another. */
const GOOD_SHRINK = 0.05;

/**
 * By shade: two strata for each component, of the rows that it has alone and those
 * that it shares with another.
 */
const STRATA = new Uint8Array(SHADE_COUNT).map((_, shade) => 2 * leaderOf(shade) + +isShared(shade));

/** From each stratum, one row in every so many. */
function picksOf(shades: Uint16Array, strides: Float64Array): number[] {
  const due = strides.map((stride) => stride / 2);
  const picks: number[] = [];
  for (let row = 0; row < shades.length; row++) {
    const stratum = STRATA[shades[row]!]!;
    if (++due[stratum]! < strides[stratum]!) continue;
    due[stratum]! -= strides[stratum]!;
    picks.push(row);
  }
  return picks;
}

/** As many rows from each stratum. Shared rows are few, but they are the ones that change sides. */
function guideOf(points: Points, shades: Uint16Array, k: number): Points {
  const counts = new Float64Array(2 * k);
  for (let row = 0; row < shades.length; row++) counts[STRATA[shades[row]!]!]!++;
  const strides = counts.map((count) => Math.max(1, (count * counts.length * ROWS_PER_GUIDE) / points.rows));
  const picks = picksOf(shades, strides);
  return {
    ...rowsOf(points, picks),
    masses: new Float64Array(picks.map((row) => strides[STRATA[shades[row]!]!]!)),
  };
}

/** ‖to − from‖², over the weights, means and covariances. */
function squaredStep(from: Mixture, to: Mixture): number {
  return squaredLength([1, to], [-1, from]);
}

/**
 * Takes steps on the guide, each corrected by how far the guide's step from `here`
 * missed the step on every row.
 */
function* guided(guide: Points, here: Round): Task<{ leap: Mixture; rounds: number }> {
  const { next: missed } = yield* emRound(guide, here.mixture);
  const least = SETTLED * squaredStep(here.mixture, here.next);
  let leap = here.next;
  for (let rounds = 1; ; rounds++) {
    const { next } = yield* emRound(guide, leap);
    const corrected = combine([1, next], [-1, missed], [1, here.next]) ?? leap;
    if (rounds === MAX_GUIDED_ROUNDS || !(squaredStep(leap, corrected) > least))
      return { leap: corrected, rounds };
    leap = corrected;
  }
}

/**
 * EM with a control variate, for very many rows. One round on all of them is followed by many on a subsample,
 * the guide. The guide's own noise cancels, so the fixed point is that of all the rows. Near a clear peak,
 * three or four rounds on all the rows do the work of up to twenty. Elsewhere the leaps soon fail, and it
 * stops short of the top. It gives the rows' shades only if it has reached the top.
 */
export function* approach(
  points: Points,
  start: Mixture,
  tolerance: number,
): Task<{ here: Round; shades?: Uint16Array }> {
  if (points.rows < ROWS_PER_GUIDE * SUBSAMPLE_ROWS) return { here: yield* emRound(points, start) };
  const shades = new Uint16Array(points.rows);
  let here = yield* emRound(points, start, shades);
  const guide = guideOf(points, shades, start.length);
  for (let shrink = 0; shrink < GOOD_SHRINK;) {
    const { leap, rounds } = yield* guided(guide, here);
    const landed = yield* emRound(points, leap, shades);
    const gain = landed.logLikelihood - here.logLikelihood;
    if (!(gain > 0)) break;
    // What is left to gain goes as the squared step, and the more rounds the guide took,
    // the more of it a step hides.
    shrink = squaredStep(landed.mixture, landed.next) / squaredStep(here.mixture, here.next);
    here = landed;
    if (gain * shrink * (2 + rounds) < tolerance) return { here, shades };
  }
  return { here };
}
