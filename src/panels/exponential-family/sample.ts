import { sum } from '../../math/arrays';
import { fitGaussian, gaussianLogLikelihood } from '../../math/gaussian/gaussianFit';
import { memoOfLatest } from '../../math/memo';
import { momentsOf } from '../../math/summaries/moments';
import { seededRandom } from '../../math/random/random';
import { shuffledStart, withSameMoments } from '../../math/exponential-family/sameStatistics';
import { columnOf } from '../../scenario/data';
import { spec, type Values } from './inputs';

const MOST_SHOWN = 60;

/** Some data, as the likelihood sees it. */
export interface Sample {
  n: number;
  /** The sufficient statistics ΣT(x), one for each natural parameter. */
  totals: number[];
  logLikelihood: number;
  /** The first observations. */
  start: readonly number[];
}

export interface Observed {
  sample: Sample;
  /** Other data with the same sufficient statistics. */
  twin: Sample;
  /** The maximum likelihood parameters; null with no data. */
  estimate: Partial<Values> | null;
  /** Whether they are in the family: no chance of 0, and some spread. */
  isAttained: boolean;
}

/** `codes` gives the value of x for each category. */
function observeCounts(
  counts: readonly number[],
  logShares: readonly number[],
  codes: readonly number[],
  seed: number,
): Omit<Observed, 'estimate'> {
  const ordered = (orderSeed: number, stream: number): Sample => ({
    n: sum(counts),
    totals: counts.slice(0, -1),
    logLikelihood: sum(counts.map((count, i) => count * logShares[i]!)),
    start: shuffledStart(counts, MOST_SHOWN, seededRandom(orderSeed, stream)).map(
      (category) => codes[category]!,
    ),
  });
  return { sample: ordered(0, 0), twin: ordered(seed, 1), isAttained: counts.every((count) => count > 0) };
}

/** Remembers the last twin, which takes a pass over every row to make. */
const lastTwin = memoOfLatest<Float64Array>();

function observeNumbers({ data, mu, sigma, seed }: Values): Observed {
  const sampleOf = (column: Float64Array): Sample => {
    const moments = momentsOf(column);
    const { n, mean, squares } = moments;
    return {
      n,
      totals: [n * mean, -(squares + n * mean ** 2) / 2],
      logLikelihood: gaussianLogLikelihood(moments, mu, sigma),
      start: [...column.subarray(0, MOST_SHOWN)],
    };
  };
  const column = columnOf(data);
  const fit = fitGaussian(column);
  const estimate = fit && { mu: fit.mean, sigma: fit.sd };
  return {
    sample: sampleOf(column),
    twin: sampleOf(lastTwin(column, seed, () => withSameMoments(column, seededRandom(seed)))),
    estimate,
    isAttained: estimate !== null && spec.inputs.sigma.fault(estimate.sigma) === null,
  };
}

export function observe(values: Values): Observed {
  const { family, p, q, heads, tails, counts, seed } = values;
  if (family === 'gaussian') return observeNumbers(values);
  if (family === 'bernoulli') {
    const n = heads + tails;
    const flips = observeCounts([heads, tails], [Math.log(p), Math.log1p(-p)], [1, 0], seed);
    return { ...flips, estimate: n > 0 ? { p: heads / n } : null };
  }
  const n = sum(counts);
  const rolls = observeCounts(
    counts,
    q.map(Math.log),
    q.map((_, i) => i + 1),
    seed,
  );
  return { ...rolls, estimate: n > 0 ? { q: counts.map((count) => count / n) } : null };
}
