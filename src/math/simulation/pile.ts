import { clamp } from '../arrays';
import { bulkRandom } from '../random/bulkRandom';
import { statisticMoments, type Population } from './estimators';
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
}

/** Up to this many samples the bins stay the same, so that each new estimate lands on top of the earlier ones. */
export const FEW_RUNS = 100;
const REACH_IN_SDS = 12;
const DRAWS_PER_STEP = 2 ** 15;

/** Finer bins for more samples. A count gets whole numbers in each bin, and a variance an edge at 0. */
function binsFor(population: Population, n: number, runs: number): Pick<Pile, 'low' | 'width' | 'counts'> {
  const { mean, sd } = statisticMoments(population, n);
  const isCount = population.target === 'proportion';
  const wanted = sd / (runs <= FEW_RUNS ? 3.5 : clamp(Math.cbrt(runs) / 2.5, 3.5, 12));
  const width = isCount ? Math.max(1, Math.round(wanted)) : wanted;
  const reach = REACH_IN_SDS * Math.max(sd, width);
  const floor = isCount || population.target === 'variance' ? 0 : -Infinity;
  const low = Math.max(floor, Math.floor((mean - reach) / width)) * width - (isCount ? 0.5 : 0);
  const high = Math.min(mean + reach, isCount ? n : Infinity);
  return { low, width, counts: new Uint32Array(Math.ceil((high - low) / width)) };
}

/** Draws `runs` samples of n points from one stream, and yields the pile so far about every half millisecond. */
export function* pileUp(
  population: Population,
  { n, runs, seed, stream }: { n: number; runs: number; seed: number; stream: number },
): Generator<{ fraction: number; pile: Pile }, Pile, void> {
  const sampler = new Sampler(population, bulkRandom(seed, stream));
  const { low, width, counts } = binsFor(population, n, runs);
  // The sums are of distances from the first T, which keeps the digits of a count near 10⁸.
  const tally = { done: 0, first: 0, newest: 0, sum: 0, squares: 0 };

  const record = (statistic: number): void => {
    if (tally.done++ === 0) tally.first = statistic;
    const distance = statistic - tally.first;
    tally.sum += distance;
    tally.squares += distance * distance;
    tally.newest = statistic;
    const bin = Math.floor((statistic - low) / width);
    if (bin >= 0 && bin < counts.length) counts[bin]!++;
  };

  const step = (): void => {
    for (let left = DRAWS_PER_STEP; left > 0 && tally.done < runs;) {
      const points = Math.min(left, n - sampler.size);
      sampler.add(points);
      left -= points;
      if (sampler.size < n) return;
      record(sampler.statistic());
      sampler.clear();
    }
  };

  for (;;) {
    step();
    const { done, first, newest, sum, squares } = tally;
    const shift = done && sum / done;
    const sd = done && Math.sqrt(Math.max(0, squares / done - shift * shift));
    const pile = { n, runs: done, mean: first + shift, sd, low, width, counts: counts.slice(), newest };
    if (done === runs) return pile;
    yield { fraction: (done + sampler.size / n) / runs, pile };
  }
}
