import { clamp, times } from '../../math/arrays';
import {
  predictive,
  runningAverages,
  posteriorOfMean,
  type MeanPosterior,
} from '../../math/bayes/gaussianPosterior';
import type { Distribution, Interval } from '../../math/distributions/distribution';
import { gaussian, type Bell } from '../../math/distributions/gaussian';
import { equalTailedInterval } from '../../math/distributions/summaries';
import { momentsOf } from '../../math/summaries/moments';
import { columnOf } from '../../scenario/data';
import { withoutNoise } from '../../ui/format';
import type { Belief } from '../belief/BeliefChart';
import type { Updated } from '../belief/PriorAndPosterior';
import type { PanelProps } from '../panel';
import type { Inputs, Values } from './inputs';

const MAX_TRACES = 6;

type BellBelief = Bell & Belief;

export interface Model extends Updated {
  /** The points seen so far, of `total`. */
  n: number;
  total: number;
  prior: BellBelief & { strength: number };
  /**
   * As a function of μ and scaled to an area of 1, it is a Gaussian around the average. Null with no points.
   */
  likelihood: BellBelief | null;
  posterior: MeanPosterior & Belief;
  /** The posterior once every point is seen. */
  eventual: Distribution;
  interval: Interval;
  /** The interval's half-width in standard deviations. */
  z: number;
  /** The next point, and the same if μ were exactly the average. */
  predictive: BellBelief;
  plugIn: Distribution | null;
  /** The posteriors after each of the last few points before the newest. */
  traces: Distribution[];
  /** The newest point, taken in alone, with the posterior of all the others as its prior. */
  lastStep: { before: Bell; point: number; after: Bell } | null;
}

export type Props = PanelProps<Inputs, Model>;

function asBelief<T extends Bell>(bell: T): T & Belief {
  return { ...bell, distribution: gaussian(bell.mean, bell.sd) };
}

export function model(values: Values): Model {
  const { sigma, level } = values;
  const column = columnOf(values.data);
  const seen = Math.min(values.seen ?? Infinity, column.length);
  const { min, max } = momentsOf(column);
  const averageOf = (points: number): number =>
    withoutNoise(runningAverages(column)[points]!, Math.max(0, -min, max) / 1000);
  const [n, average] = [values['sample-size'] ?? seen, values['sample-mean'] ?? averageOf(seen)];

  const prior = { mean: values['prior-mean'], sd: values['prior-sd'] };
  const after = (points: number): BellBelief =>
    asBelief(posteriorOfMean(prior, sigma, points, averageOf(points)));
  const stepFrom = (before: Bell, point: number): Model['lastStep'] => ({
    before,
    point,
    after: posteriorOfMean(before, sigma, 1, point),
  });
  const posterior = asBelief(posteriorOfMean(prior, sigma, n, average));
  return {
    n,
    total: column.length,
    mle: n === 0 ? null : average,
    prior: asBelief({ ...prior, strength: clamp((sigma / prior.sd) ** 2, 1e-300, 1e300) }),
    likelihood: n === 0 ? null : asBelief({ mean: average, sd: sigma / Math.sqrt(n) }),
    posterior,
    parameters: [['Precision', posterior.precisions.prior, posterior.precisions.total]],
    eventual: (seen < column.length ? after(column.length) : posterior).distribution,
    posteriorAt: (strength) =>
      asBelief(posteriorOfMean({ ...prior, sd: sigma / Math.sqrt(strength) }, sigma, n, average))
        .distribution,
    level,
    interval: equalTailedInterval(posterior.distribution, level),
    z: equalTailedInterval(gaussian(0, 1), level)[1],
    predictive: asBelief(predictive(posterior, sigma)),
    plugIn: n === 0 ? null : gaussian(average, sigma),
    traces: times(Math.min(seen - 1, MAX_TRACES), (back) => after(seen - 1 - back).distribution),
    lastStep: seen === 0 ? null : stepFrom(after(seen - 1), column[seen - 1]!),
  };
}
