import { clamp, times } from '../arrays';
import { relayed, type Task } from '../task';
import { flatness, priceOfComponent, type Mixture } from './component';
import { converge, type StoppingRule } from './converge';
import { climb, climbFrom, emRound, type Scored } from './em';
import { subsampleOf, type Points } from './points';
import { compareFits, workPerRound } from './search';
import { startCount, startOf } from './starts';

/** The arithmetic for one round of all the starts, and the least and most starts. */
const WORK_PER_ROUND = 1.5e6;
const [FEWEST_STARTS, MOST_STARTS] = [5, 14];
/** Each heat takes the starts so many rounds from the beginning, and keeps this share of them. */
const HEATS = [
  { rounds: 6, kept: 1 / 2 },
  { rounds: 20, kept: 1 },
];
/** A start that gains less a row in a round is done. */
const HEAT_TOLERANCE = 1e-5;
/** Gains in log-likelihood that cannot change the choice of K, as shares of the price of a component. */
const TOLERANCE = 1e-4;
const CRAWL = 2e-3;
const CRAWL_ON_MANY_ROWS = 4e-2;
/** With very many rows, a plot is not worth waiting for gains below this a row. */
const CRAWL_A_ROW = 2e-5;

/** EM on every row, until a round gains a small share of what BIC asks of one component. */
function* converged(points: Points, start: Mixture, behind: number): Task<Scored> {
  const price = priceOfComponent(points.columns.length, points.total);
  const share = subsampleOf(points) === points ? CRAWL : CRAWL_ON_MANY_ROWS;
  const crawl = behind * Math.max(share * price, CRAWL_A_ROW * points.total);
  const rule: StoppingRule = { tolerance: TOLERANCE * price, patience: 0, crawl };
  return yield* relayed(converge(points, yield* emRound(points, start), rule));
}

/**
 * A fit that is good enough to choose K by, by successive halving: some of `bestFit`'s starts run a few
 * rounds, the better ones run on, and the leader is finished. If it collapses on the way, the next one
 * gets its turn. A K that is `behind` steps past the best one so far has that many prices to make up, so
 * it may stop that much sooner.
 */
export function* quickFit(points: Points, k: number, seed: number, behind: number): Task<Scored> {
  const sample = subsampleOf(points);
  const count =
    k === 1 ? 1 : clamp(Math.round(WORK_PER_ROUND / workPerRound(sample, k)), FEWEST_STARTS, MOST_STARTS);
  let runs = times(count, (i) =>
    climbFrom(startOf(sample, k, seed, Math.floor((i * startCount(points)) / count))),
  );
  for (const { rounds, kept } of HEATS) {
    for (const run of runs) yield* climb(sample, run, rounds, HEAT_TOLERANCE);
    runs = runs
      .sort((a, b) => compareFits(a.path.at(-1)!, b.path.at(-1)!))
      .slice(0, Math.ceil(kept * runs.length));
  }

  let best: Scored | undefined;
  for (const { path } of runs) {
    const { mixture } = path.at(-1)!;
    if (best && flatness(best.mixture) <= flatness(mixture)) break;
    const end = yield* converged(points, mixture, behind);
    if (!best || compareFits(end, best) < 0) best = end;
  }
  return best!;
}
