import { clamp } from '../arrays';
import { flatness } from './component';
import { converge } from './converge';
import { climb, climbFrom, MAX_ROUNDS, type Climb, type Scored, type Task } from './em';
import { MAX_STARTS } from './limits';
import { subsampleOf, type Points } from './points';
import { startOf } from './starts';

const STARTS_ON_A_SUBSAMPLE = 9;
/** Gains in log-likelihood a row at which EM stops: on all the rows, and on a subsample, whose own noise is far larger. */
export const CLIMB_TOLERANCE = 1e-9;
const SUBSAMPLE_TOLERANCE = 1e-4;
/** Roughly the arithmetic that a start may use before the starts are compared. */
const WORK_PER_START = 1e7;
const FINALISTS = 3;

/** One start, and how far it got. */
export interface Entrant {
  /** From 0. */
  index: number;
  run: Climb;
}

export function reached({ run }: Entrant): Scored {
  return run.path.at(-1)!;
}

/** A collapsed fit can reach any likelihood, given a low enough floor, so soundness counts first. */
export function compareFits(a: Scored, b: Scored): number {
  return flatness(a.mixture) - flatness(b.mixture) || b.logLikelihood - a.logLikelihood;
}

export function* enter(points: Points, k: number, seed: number, index: number): Task<Entrant> {
  const sample = subsampleOf(points);
  const run = climbFrom(startOf(sample, k, seed, index));
  const work = sample.rows * k * (10 + sample.columns.length ** 2);
  const tolerance = sample === points ? CLIMB_TOLERANCE : SUBSAMPLE_TOLERANCE;
  yield* climb(sample, run, clamp(WORK_PER_START / work, 12, MAX_ROUNDS), tolerance);
  return { index, run };
}

/** Best first. Of the starts that reached the same height, the earliest stands for all. */
function distinct(entrants: readonly Entrant[], margin: number): Entrant[] {
  const kept: Entrant[] = [];
  for (const entrant of entrants) {
    if (kept.every((other) => Math.abs(compareFits(reached(entrant), reached(other))) >= margin))
      kept.push(entrant);
  }
  return kept.sort((a, b) => compareFits(reached(a), reached(b)));
}

export function startCount(points: Points, k: number): number {
  return k === 1 ? 1 : subsampleOf(points) === points ? MAX_STARTS : STARTS_ON_A_SUBSAMPLE;
}

export interface Fit {
  /** The starts that ended differently, best first. On a subsample, their log-likelihoods are estimates. */
  ranking: Entrant[];
  entrant: Entrant;
  end: Scored;
}

/** Says how far the work has got, from 0 to 1, and gives the fit so far once there is one. */
export type Search = Generator<{ fraction: number; partial?: Fit } | undefined, Fit, void>;

/** Takes one start to convergence on every row. */
export function* finish(points: Points, ranking: Entrant[], entrant: Entrant, tolerance: number): Search {
  if (subsampleOf(points) === points) yield* climb(points, entrant.run, MAX_ROUNDS, CLIMB_TOLERANCE);
  const steps = converge(points, reached(entrant).mixture, tolerance);
  for (let cycles = 0; ;) {
    const { done, value: end } = steps.next();
    if (done) return { ranking, entrant, end: { mixture: end.mixture, logLikelihood: end.logLikelihood } };
    yield end && { fraction: 1 - 4 / (8 + cycles++), partial: { ranking, entrant, end } };
  }
}

/** The best fit from several seeded starts. With many rows, the starts are compared on a subsample. */
export function* bestFit(points: Points, k: number, seed: number, tolerance: number): Search {
  const isWhole = subsampleOf(points) === points;
  const count = startCount(points, k);
  const entrants: Entrant[] = [];
  for (let index = 0; index < count; index++) {
    entrants.push(yield* enter(points, k, seed, index));
    yield { fraction: (0.5 * entrants.length) / count };
  }

  const rank = (): Entrant[] => distinct(entrants, Math.min(0.5, (isWhole ? 1e-5 : 1e-3) * points.total));
  const unfinished = (): Entrant | undefined =>
    rank()
      .slice(0, FINALISTS)
      .find(({ run }) => !run.isOver);
  for (let next; isWhole && (next = unfinished());)
    yield* climb(points, next.run, MAX_ROUNDS, CLIMB_TOLERANCE);

  // The leader may yet collapse as it is finished. The next one then gets its turn.
  const ranking = rank();
  let best: Fit | undefined;
  for (const entrant of ranking) {
    if (best && flatness(best.end.mixture) <= flatness(reached(entrant).mixture)) break;
    const fit = yield* finish(points, ranking, entrant, tolerance);
    if (!best || compareFits(fit.end, best.end) < 0) best = fit;
  }
  return best!;
}
