import { clamp } from '../arrays';
import { approach } from './approach';
import { flatness, priceOfComponent, type Mixture } from './component';
import { converge, type Converged, type StoppingRule } from './converge';
import { climb, climbFrom, MAX_ROUNDS, type Climb, type Scored } from './em';
import { relayed, type Task } from '../task';
import { MAX_STARTS } from './limits';
import { SUBSAMPLE_ROWS, subsampleOf, type Points } from './points';
import { relocations } from './relocate';
import { isRugged, shaken, shortage, startCount, startOf } from './starts';

/** For each component. */
const STARTS_WHEN_HEAVY = 3;
/**
 * Gains in log-likelihood a row at which EM stops:
 * on all the rows, and on a subsample, whose own noise is far larger.
 */
const CLIMB_TOLERANCE = 1e-9;
const SUBSAMPLE_TOLERANCE = 1e-4;
/** Roughly the arithmetic that a start may use before the starts are compared. */
const WORK_PER_START = 1e7;
/**
 * So many of the leading starts are taken to the top, unless a round on all the rows is more work than this.
 */
const FINALISTS = 3;
const HEAVY_ROUND = 1.5e6;
/** A leader that this share of the starts has reached is not shaken. */
const CLEAR_SHARE = 1 / 4;
/**
 * Up to this many rows, a leader that few starts have reached has rivals even so:
 * the subsample may have misjudged them.
 */
const MAX_ROWS_FOR_RIVALS = 10 * SUBSAMPLE_ROWS;
/**
 * Log-likelihoods that differ by less are taken for the same peak: in all, and on a subsample for each row.
 */
const SAME_HEIGHT = 0.004;
const SAME_HEIGHT_ON_A_SUBSAMPLE = 5e-4;

/** The log-likelihood a row that may be left to gain at the top. */
export const TOLERANCE = 2e-8;
/** Rows times components times rounds that a fit may use before a crawl ends it, and the least rounds. */
const PATIENCE = 6e7;
const LEAST_PATIENCE = 24;
/** It is a crawl when so many more rounds at this pace would not gain what BIC asks of one component. */
const CRAWL_ROUNDS = 100;

/** The tolerance and the patience above, scaled to the data and to K. */
function stoppingRule({ columns, total }: Points, k: number): StoppingRule {
  return {
    tolerance: TOLERANCE * total,
    patience: Math.max(LEAST_PATIENCE, PATIENCE / (total * k)),
    crawl: priceOfComponent(columns.length, total) / CRAWL_ROUNDS,
  };
}

/** One start, and how far it got. */
export interface Entrant {
  /** From 0. */
  index: number;
  run: Climb;
}

/** The last mixture of a run, with its log-likelihood. */
export function reached({ run }: Entrant): Scored {
  return run.path.at(-1)!;
}

/** A collapsed fit can reach any likelihood, given a low enough floor, so soundness counts first. */
export function compareFits(a: Scored, b: Scored): number {
  return flatness(a.mixture) - flatness(b.mixture) || b.logLikelihood - a.logLikelihood;
}

/** Roughly the operations in a round: N K (10 + d²). */
export function workPerRound({ rows, columns }: Points, k: number): number {
  return rows * k * (10 + columns.length ** 2);
}

/** Climbs from one start on the subsample, for as many rounds as its share of the work allows. */
export function* enter(
  points: Points,
  k: number,
  seed: number,
  index: number,
  start?: Mixture,
): Task<Entrant> {
  const sample = subsampleOf(points);
  const run = climbFrom(start ?? startOf(sample, k, seed, index));

  const tolerance = sample === points ? CLIMB_TOLERANCE : SUBSAMPLE_TOLERANCE;
  yield* climb(sample, run, clamp(WORK_PER_START / workPerRound(sample, k), 12, MAX_ROUNDS), tolerance);
  return { index, run };
}

/** Whether two starts have reached the same peak: equally sound, with log-likelihoods within `margin`. */
function isLevel(a: Entrant, b: Entrant, margin: number): boolean {
  const [one, other] = [reached(a), reached(b)];
  return (
    flatness(one.mixture) === flatness(other.mixture) &&
    Math.abs(one.logLikelihood - other.logLikelihood) < margin
  );
}

/** Best first. Of the starts that reached the same height, the earliest stands for all. */
function distinct(entrants: readonly Entrant[], margin: number): Entrant[] {
  const kept: Entrant[] = [];
  for (const entrant of entrants)
    if (!kept.some((other) => isLevel(entrant, other, margin))) kept.push(entrant);
  return kept.sort((a, b) => compareFits(reached(a), reached(b)));
}

export interface Fit {
  /** The starts that ended differently, best first. On a subsample, their log-likelihoods are estimates. */
  ranking: Entrant[];
  entrant: Entrant;
  end: Converged;
  /** Of the rows at the end, where the search came by them. */
  shades?: Uint16Array;
}

/** Says how far the work has got, from 0 to 1, and gives the fit so far once there is one. */
export type Search = Generator<{ fraction: number; partial?: Fit } | undefined, Fit, void>;

/** Showing a fit that is about to finish would only delay it. This is rows times components times cycles. */
const SHOW_AFTER = 2.4e6;

/**
 * Takes one start to convergence on every row, from where it had got to.
 * `from` sets the subsample's climb aside.
 */
export function* finish(points: Points, ranking: Entrant[], entrant: Entrant, from?: Mixture): Search {
  const isWhole = subsampleOf(points) === points;
  if (isWhole) yield* climb(points, entrant.run, MAX_ROUNDS, CLIMB_TOLERANCE);
  const start = (!isWhole && from) || reached(entrant).mixture;
  const rule = stoppingRule(points, start.length);
  const { here, shades } = yield* approach(points, start, rule.tolerance);
  if (shades) return { ranking, entrant, end: { ...here, lastGain: null }, shades };
  let cycles = 0;
  const end = yield* relayed(converge(points, here, rule), (soFar) => {
    const isLong = ++cycles * points.rows * start.length > SHOW_AFTER;
    const partial = isLong ? { ranking, entrant, end: { ...soFar, lastGain: null } } : undefined;
    return { fraction: 1 - 4 / (7 + cycles), partial };
  });
  return { ranking, entrant, end };
}

/**
 * The best fit from several seeded starts.
 * With many rows they are compared on a subsample, and with few the leaders are shaken.
 */
export function* bestFit(points: Points, k: number, seed: number): Search {
  const isWhole = subsampleOf(points) === points;
  const isHeavy = !isWhole && workPerRound(points, k) > HEAVY_ROUND;
  const count = k === 1 ? 1 : isHeavy ? STARTS_WHEN_HEAVY * k : startCount(points);
  const margin = isWhole ? SAME_HEIGHT : SAME_HEIGHT_ON_A_SUBSAMPLE * points.total;
  const entrants: Entrant[] = [];
  const rank = (): Entrant[] => distinct(entrants, margin);
  const atTheTop = (): number => {
    const leader = rank()[0]!;
    return entrants.filter((other) => isLevel(leader, other, margin)).length;
  };
  let isSettled = false;
  while (entrants.length < count && !isSettled) {
    entrants.push(yield* enter(points, k, seed, entrants.length));
    yield { fraction: (0.5 * entrants.length) / count };
    // With many rows there are few stray peaks, and a leader that more than K starts have reached is not one.
    isSettled = isHeavy && atTheTop() > k;
  }

  const isInDoubt = isRugged(points, k) && atTheTop() < CLEAR_SHARE * count;
  for (let index = count; isInDoubt && index < MAX_STARTS; index++) {
    const leaders = rank().slice(0, FINALISTS).map(reached);
    const { mixture } = leaders[index % leaders.length]!;
    const entrant = yield* enter(points, k, seed, index, shaken(points, mixture, seed, index));
    const isStarved = shortage(points, reached(entrant).mixture) > shortage(points, mixture) + 0.5;
    if (!isStarved && compareFits(reached(entrant), leaders.at(-1)!) < 0) entrants.push(entrant);
  }

  // Many rows allow few starts, so the leader's idle components are moved for as long as that pays.
  const price = (priceOfComponent(points.columns.length, SUBSAMPLE_ROWS) * points.total) / SUBSAMPLE_ROWS;
  for (let index = startCount(points), hasRisen = isHeavy; hasRisen;) {
    const leader = reached(rank()[0]!);
    hasRisen = false;
    for (const start of relocations(subsampleOf(points), leader, price).slice(0, MAX_STARTS - index)) {
      const entrant = yield* enter(points, k, seed, index++, start);
      const gain = -compareFits(reached(entrant), leader);
      if (gain > margin) entrants.push(entrant);
      hasRisen ||= gain > price;
    }
  }

  const unfinished = (): Entrant | undefined =>
    rank()
      .slice(0, FINALISTS)
      .find(({ run }) => !run.isOver);
  for (let next; isWhole && (next = unfinished());)
    yield* climb(points, next.run, MAX_ROUNDS, CLIMB_TOLERANCE);

  // A leader may yet collapse as it is finished. The next one then gets its turn, finalist or not.
  const ranking = rank();
  const hasRivals = !isWhole && (!isHeavy || (!isSettled && points.rows <= MAX_ROWS_FOR_RIVALS));
  let best: Fit | undefined;
  for (const [place, entrant] of ranking.entries()) {
    const isFinalist = hasRivals && place < FINALISTS;
    if (best && !isFinalist && flatness(best.end.mixture) <= flatness(reached(entrant).mixture)) break;
    const fit = yield* finish(points, ranking, entrant);
    if (!best || compareFits(fit.end, best.end) < -SAME_HEIGHT) best = fit;
  }
  const { entrant: winner } = best!;
  return { ...best!, ranking: [winner, ...ranking.filter((other) => other !== winner)] };
}
