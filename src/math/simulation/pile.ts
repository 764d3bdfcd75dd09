import { clamp } from '../arrays';
import { bulkRandom } from '../random/bulkRandom';
import { countIntervals, tMultiplier, type Coverage } from './coverage';
import type { Experiment } from './experiments';
import { Sampler, type Batch } from './sampler';

/**
 * The statistics T of many samples of n points, as a histogram and two moments.
 * Its size does not grow with the samples.
 */
export interface Pile {
  n: number;
  /** How many samples are finished. With none, the moments are 0. */
  runs: number;
  mean: number;
  sd: number;
  /** Bin i starts at low + i · width. */
  low: number;
  width: number;
  counts: Uint32Array;
  newest: number;
  /** Null where no level was given, or a sample is one point. */
  coverage: Coverage | null;
}

/**
 * Up to this many samples the bins stay the same, so that each new estimate lands on top of the earlier ones.
 */
export const FEW_RUNS = 100;
const HALF_WIDTH_IN_SDS = 12;
const BLOCKS_PER_STEP = 32;

type Bins = Pick<Pile, 'low' | 'width' | 'counts'>;

/** Finer bins for more samples. A count gets whole numbers in each bin, and a variance an edge at 0. */
export function binsFor(experiment: Experiment, n: number, runs: number): Bins {
  const { mean, sd } = experiment.moments(n);
  const { isCount, possible } = experiment;
  const wanted = sd / (runs <= FEW_RUNS ? 3.5 : clamp(Math.cbrt(runs) / 2.5, 3.5, 12));
  const width = isCount ? Math.max(1, Math.round(wanted)) : wanted;
  const half = HALF_WIDTH_IN_SDS * Math.max(sd, width);
  const low = Math.max(possible[0], Math.floor((mean - half) / width)) * width - (isCount ? 0.5 : 0);
  const high = Math.min(mean + half, n * possible[1]);
  return { low, width, counts: new Uint32Array(Math.ceil((high - low) / width)) };
}

/** The sums are of distances from the first T, which keeps the digits of a count near 10⁸. */
type Tally = Record<'done' | 'first' | 'newest' | 'sum' | 'squares', number>;

/** Adds each T of a batch to its bin, and to Σ(T − first) and Σ(T − first)². */
function record(tally: Tally, { low, width, counts }: Bins, { length, statistics }: Batch): void {
  if (tally.done === 0) tally.first = statistics[0]!;
  const [first, perWidth] = [tally.first, 1 / width];
  let { sum, squares } = tally;
  for (let i = 0; i < length; i++) {
    const distance = statistics[i]! - first;
    sum += distance;
    squares += distance * distance;
    const place = (statistics[i]! - low) * perWidth;
    if (place >= 0 && place < counts.length) counts[place | 0]!++;
  }
  tally.sum = sum;
  tally.squares = squares;
  tally.newest = statistics[length - 1]!;
  tally.done += length;
}

/**
 * Draws `runs` samples of n points from one stream, and yields the pile so far about every half millisecond.
 */
export function* pileUp(
  experiment: Experiment,
  { n, runs, seed, stream, level }: { n: number; runs: number; seed: number; stream: number; level?: number },
): Generator<{ fraction: number; pile: Pile }, Pile, void> {
  const sampler = new Sampler(experiment, bulkRandom(seed, stream));
  const bins = binsFor(experiment, n, runs);
  const t = level && n > 1 ? tMultiplier(level, n) : 0;
  const intervals: Coverage = { held: 0, first: [] };
  const tally: Tally = { done: 0, first: 0, newest: 0, sum: 0, squares: 0 };

  for (;;) {
    for (let block = 0; block < BLOCKS_PER_STEP && tally.done < runs; block++) {
      const batch = sampler.draw((runs - tally.done) * n - sampler.size, n);
      if (batch.length === 0) continue;
      record(tally, bins, batch);
      if (t > 0) countIntervals(intervals, batch, n, experiment.center, t);
    }
    const { done, first, newest, sum, squares } = tally;
    const shift = done && sum / done;
    const sd = done && Math.sqrt(Math.max(0, squares / done - shift * shift));
    const coverage = t > 0 ? { held: intervals.held, first: [...intervals.first] } : null;
    const pile = {
      n,
      runs: done,
      mean: first + shift,
      sd,
      ...bins,
      counts: bins.counts.slice(),
      newest,
      coverage,
    };
    if (done === runs) return pile;
    yield { fraction: (done + sampler.size / n) / runs, pile };
  }
}
