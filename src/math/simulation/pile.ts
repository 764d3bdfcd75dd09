import { clamp } from '../arrays';
import { bulkRandom } from '../random/bulkRandom';
import { countInterval, tMultiplier, type Coverage } from './coverage';
import type { Experiment } from './experiments';
import { Sampler } from './sampler';

/** The statistics T of many samples of n points, as a histogram and two moments. Its size does not grow with the samples. */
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

/** Up to this many samples the bins stay the same, so that each new estimate lands on top of the earlier ones. */
export const FEW_RUNS = 100;
const HALF_WIDTH_IN_SDS = 12;
const DRAWS_PER_STEP = 2 ** 15;

/** Finer bins for more samples. A count gets whole numbers in each bin, and a variance an edge at 0. */
export function binsFor(
  experiment: Experiment,
  n: number,
  runs: number,
): Pick<Pile, 'low' | 'width' | 'counts'> {
  const { mean, sd } = experiment.moments(n);
  const { isCount, possible } = experiment;
  const wanted = sd / (runs <= FEW_RUNS ? 3.5 : clamp(Math.cbrt(runs) / 2.5, 3.5, 12));
  const width = isCount ? Math.max(1, Math.round(wanted)) : wanted;
  const half = HALF_WIDTH_IN_SDS * Math.max(sd, width);
  const low = Math.max(possible[0], Math.floor((mean - half) / width)) * width - (isCount ? 0.5 : 0);
  const high = Math.min(mean + half, n * possible[1]);
  return { low, width, counts: new Uint32Array(Math.ceil((high - low) / width)) };
}

/** Draws `runs` samples of n points from one stream, and yields the pile so far about every half millisecond. */
export function* pileUp(
  experiment: Experiment,
  { n, runs, seed, stream, level }: { n: number; runs: number; seed: number; stream: number; level?: number },
): Generator<{ fraction: number; pile: Pile }, Pile, void> {
  const sampler = new Sampler(experiment, bulkRandom(seed, stream));
  const { low, width, counts } = binsFor(experiment, n, runs);
  const perWidth = 1 / width;
  const t = level && n > 1 ? tMultiplier(level, n) : 0;
  const intervals: Coverage = { held: 0, first: [] };
  // The sums are of distances from the first T, which keeps the digits of a count near 10⁸.
  const tally = { done: 0, first: 0, newest: 0, sum: 0, squares: 0 };

  const record = (statistic: number): void => {
    if (tally.done++ === 0) tally.first = statistic;
    const distance = statistic - tally.first;
    tally.sum += distance;
    tally.squares += distance * distance;
    tally.newest = statistic;
    const bin = Math.floor((statistic - low) * perWidth);
    if (bin >= 0 && bin < counts.length) counts[bin]!++;
  };

  const step = (): void => {
    for (let left = DRAWS_PER_STEP; left > 0 && tally.done < runs;) {
      const points = Math.min(left, n - sampler.size);
      sampler.add(points);
      left -= points;
      if (sampler.size < n) return;
      record(sampler.statistic());
      if (t > 0) countInterval(intervals, sampler, experiment.center, t);
      sampler.clear();
    }
  };

  for (;;) {
    step();
    const { done, first, newest, sum, squares } = tally;
    const shift = done && sum / done;
    const sd = done && Math.sqrt(Math.max(0, squares / done - shift * shift));
    const coverage = t > 0 ? { held: intervals.held, first: [...intervals.first] } : null;
    const pile = {
      n,
      runs: done,
      mean: first + shift,
      sd,
      low,
      width,
      counts: counts.slice(),
      newest,
      coverage,
    };
    if (done === runs) return pile;
    yield { fraction: (done + sampler.size / n) / runs, pile };
  }
}
