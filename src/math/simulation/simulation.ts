import { times } from '../arrays';
import { smallestSample, type Population } from './estimators';
import { pileUp, type Pile } from './pile';
import { seededRandom } from '../random/random';
import { emptyBlock, fillBlock, Sampler, type Block } from './sampler';

export interface Plan extends Population {
  n: number;
  runs: number;
  seed: number;
  /** What to draw beside the pile. It has streams of its own, so it never changes the pile. */
  study: 'sweep' | 'paths' | null;
}

/** One sample's T, each time that it has grown to n points. */
export type Path = { n: number; statistic: number }[];

export interface Simulation {
  population: Population;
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

function* sweepOf(plan: Plan): Generator<undefined, Pile[], void> {
  const piles: Pile[] = [];
  const runs = Math.min(plan.runs, MAX_SWEEP_RUNS);
  for (const n of SWEEP_SIZES.filter((size) => size >= smallestSample(plan.target))) {
    const steps = pileUp(plan, { n, runs, seed: plan.seed, stream: n });
    let step = steps.next();
    for (; !step.done; step = steps.next()) yield;
    piles.push(step.value);
  }
  return piles;
}

function pathOf(plan: Plan, index: number): Path {
  const sampler = new Sampler(plan, seededRandom(plan.seed, FIRST_PATH_STREAM + index));
  return PATH_SIZES.filter((size) => size >= smallestSample(plan.target)).map((n) => {
    sampler.add(n - sampler.size);
    return { n, statistic: sampler.statistic() };
  });
}

export function* simulate(
  plan: Plan,
): Generator<{ fraction: number; partial: Simulation } | undefined, Simulation, void> {
  const studies = {
    population: { target: plan.target, truth: plan.truth },
    sweep: plan.study === 'sweep' ? yield* sweepOf(plan) : [],
    paths: plan.study === 'paths' ? times(PATHS, (index) => pathOf(plan, index)) : [],
  };
  const steps = pileUp(plan, { ...plan, stream: PILE_STREAM });
  let step = steps.next();
  for (; !step.done; step = steps.next()) {
    yield { fraction: step.value.fraction, partial: { ...studies, pile: step.value.pile } };
  }
  return { ...studies, pile: step.value };
}

/** The points that the pile's first sample starts with, up to 1,024 of them. */
export function firstPoints(population: Population, seed: number, count: number): Block {
  const block = emptyBlock(population);
  fillBlock(population, seededRandom(seed, PILE_STREAM), block);
  return { xs: block.xs.subarray(0, count), ys: block.ys.subarray(0, count) };
}
