import { times } from '../../math/arrays';
import { density } from '../../math/distributions/distribution';
import { gaussian } from '../../math/distributions/gaussian';
import { probabilityBetween } from '../../math/distributions/summaries';
import { estimate, samplingMoments } from '../../math/simulation/estimators';
import { binsFor, FEW_RUNS, type Pile } from '../../math/simulation/pile';
import type { Point } from '../../ui/chart/axis';
import type { Curve } from '../../ui/chart/curve';
import { aroundPeak } from '../../ui/chart/sampleCurve';
import type { Solved } from './model';
import type { Ruler } from './ruler';
import type { Setup } from './setup';

// The pile, and what theory says of it, on the axis of estimates.

/**
 * Bar i is centered on start + i · step.
 * Heights are densities, or shares for a count, except that few samples stand `each` high apiece.
 */
export interface Heap {
  start: number;
  step: number;
  each: number;
  heights: number[];
}

export function heapOf({ n, runs, low, width, counts }: Pile, setup: Setup, { at }: Ruler): Heap {
  const perStatistic = (n + setup.estimator.extra) / setup.unit;
  const step = width / perStatistic;
  const each = 1 / Math.max(runs, FEW_RUNS) / (setup.experiment.isCount ? 1 : step);
  const start = at(estimate(setup.estimator, low + width / 2, n), setup);
  return { start, step, each, heights: Array.from(counts, (count) => count * each) };
}

export function outlineOf({ start, step, heights }: Heap): Point[] {
  const [first, last] = [heights.findIndex(Boolean), heights.findLastIndex(Boolean)];
  return times(last - first + 2, (i) => first + i).flatMap((bin): Point[] => [
    [start + (bin - 0.5) * step, heights[bin - 1] ?? 0],
    [start + (bin - 0.5) * step, heights[bin] ?? 0],
  ]);
}

/** The truth, the bulk of the estimates, and the longer tail of a small sample's spread. */
export function extentOf({ values: { n }, model: { setup } }: Solved, { at }: Ruler): number[] {
  const { isCount, truth } = setup.experiment;
  const { mean, sd } = samplingMoments(setup.experiment, setup.estimator, n);
  if (isCount && n <= 100) return [-1, 2];
  const half = Math.max(4 * sd, isCount ? 3 / (n + setup.estimator.extra) : 0);
  const margin = Math.abs(mean - truth) / 10;
  return [truth - margin, truth + margin, mean - half, mean + half].map((value) => at(value, setup));
}

/** What theory says of the pile: marks, and their greatest height. */
interface Theory {
  curve?: Curve;
  dots: Point[];
  peak: number;
}

/** The binomial probability of the counts that each bar holds. */
export function countTheory({ values: { n, runs }, model: { setup } }: Solved): Theory {
  const { experiment, estimator } = setup;
  const { low, width, counts } = binsFor(experiment, n, runs);
  const { mean, sd } = experiment.moments(n);
  const heads = experiment.distribution(n)!;
  const dots = times(counts.length, (bin) => low + (bin + 0.5) * width)
    .filter((middle) => Math.abs(middle - mean) < 4 * sd + 3 * width)
    .map((middle): Point => [
      estimate(estimator, middle, n),
      width === 1
        ? density(heads, middle)
        : probabilityBetween(heads, middle - (width - 1) / 2, middle + (width - 1) / 2),
    ]);
  const peak = Math.max(...dots.map(([, height]) => height));
  return { dots: dots.filter(([, height]) => height > peak / 1000), peak };
}

/**
 * The exact density. Where a mean has no familiar one, the Gaussian that the central limit theorem gives it.
 */
export function densityTheory({ values: { n }, model: { setup } }: Solved, ruler: Ruler): Theory {
  const { experiment, estimator, target, unit } = setup;
  const { mean, sd } = experiment.moments(n);
  const exact = experiment.distribution(n);
  const perStatistic = (n + estimator.extra) / unit;
  const [center, spread] = [ruler.averageOf(setup)(n), sd / perStatistic];
  if (!exact && !target.isAverage) return { dots: [], peak: 0.4 / spread };
  const statistic = exact ?? gaussian(mean, sd);
  const f = (x: number): number =>
    density(statistic, (x - ruler.at(0)) * perStatistic - estimator.added) * perStatistic;
  const label = exact ? 'Exact distribution' : 'Gaussian limit';
  return {
    curve: {
      f,
      focus: aroundPeak(center, spread),
      tone: 'posterior',
      label,
      labelNear: center + 1.6 * spread,
    },
    dots: [],
    peak: Math.max(...[0, 0.3, 0.6].map((z) => f(center - z * spread))),
  };
}
