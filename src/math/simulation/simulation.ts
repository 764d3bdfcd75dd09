import { times } from '../arrays';
import { relayed, type Task } from '../task';
import { experimentOf, smallestSample, type Design, type Experiment } from './experiments';
import { pileUp, type Pile } from './pile';
import { bulkRandom } from '../random/bulkRandom';
import { emptyBlock, Sampler, type Block } from './sampler';

export interface Plan extends Design {
  n: number;
  runs: number;
  seed: number;
  /** Of each sample's t interval. */
  level: number;
  /** What to draw beside the pile. It has streams of its own, so it never changes the pile. */
  study: 'sweep' | 'paths' | null;
}

/** One sample's T, each time that it has grown to n points. */
export type Path = { n: number; statistic: number }[];

export interface Simulation {
  target: Design['target'];
  pile: Pile;
  /** A smaller pile at each of several sample sizes. */
  sweep: Pile[];
  paths: Path[];
}

export const SWEEP_SIZES = [1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 100];
export const MAX_SWEEP_RUNS = 2000;
export const PATHS = 8;
export const PATH_LENGTH = 10_000;
const PATH_SIZES = [...new Set(times(65, (i) => Math.round(PATH_LENGTH ** (i / 64))))];
/** Stored links depend on these. The sweep's pile of size n has stream n. */
const [PILE_STREAM, FIRST_PATH_STREAM] = [0, 1000];

/** A pile at each of the sweep's sizes. */
function* sweepOf(experiment: Experiment, plan: Plan): Task<Pile[]> {
  const piles: Pile[] = [];
  const runs = Math.min(plan.runs, MAX_SWEEP_RUNS);
  for (const n of SWEEP_SIZES.filter((size) => size >= smallestSample(experiment)))
    piles.push(yield* relayed(pileUp(experiment, { n, runs, seed: plan.seed, stream: n })));
  return piles;
}

/** One sample that grows, read at sizes that are evenly spaced on a log scale. */
function pathOf(experiment: Experiment, seed: number, index: number): Path {
  const sampler = new Sampler(experiment, bulkRandom(seed, FIRST_PATH_STREAM + index));
  return PATH_SIZES.filter((size) => size >= smallestSample(experiment)).map((n) => {
    sampler.add(n - sampler.size);
    return { n, statistic: sampler.statistic() };
  });
}

/** The plan's study, and then its pile, which is yielded as it grows. */
export function* simulate(
  plan: Plan,
): Generator<{ fraction: number; partial: Simulation } | undefined, Simulation, void> {
  const experiment = experimentOf(plan);
  const studies = {
    target: plan.target,
    sweep: plan.study === 'sweep' ? yield* sweepOf(experiment, plan) : [],
    paths: plan.study === 'paths' ? times(PATHS, (index) => pathOf(experiment, plan.seed, index)) : [],
  };
  const pile = yield* relayed(pileUp(experiment, { ...plan, stream: PILE_STREAM }), (soFar) => ({
    fraction: soFar.fraction,
    partial: { ...studies, pile: soFar.pile },
  }));
  return { ...studies, pile };
}

/** The points that the pile's first sample starts with, up to 1,024 of them. */
export function firstPoints(experiment: Experiment, seed: number, count: number): Block {
  const block = emptyBlock(experiment);
  experiment.fill(bulkRandom(seed, PILE_STREAM), block.xs, block.ys);
  return { xs: block.xs.subarray(0, count), ys: block.ys.subarray(0, count) };
}
