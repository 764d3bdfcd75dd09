import { times } from '../../math/arrays';
import { predictive, runningAverages, updated, type Update } from '../../math/bayes/gaussianPosterior';
import type { Distribution, Interval } from '../../math/distributions/distribution';
import { gaussian, type Bell } from '../../math/distributions/gaussian';
import { equalTailedInterval } from '../../math/distributions/summaries';
import { momentsOf } from '../../math/summaries/moments';
import { columnOf } from '../../scenario/data';
import { withoutNoise } from '../../ui/format';
import type { PanelProps } from '../panel';
import type { Inputs, Values } from './inputs';

const MAX_TRACES = 6;

export interface Model {
  /** The points seen so far, of `total`. */
  n: number;
  total: number;
  average: number | null;
  prior: Bell;
  /** As a function of μ and scaled to an area of 1, it is a Gaussian around the average. Null with no points. */
  likelihood: Bell | null;
  posterior: Update;
  /** The posterior once every point is seen. */
  eventual: Bell;
  /** How many points the prior is worth, and the posterior under a prior worth another number. */
  priorStrength: number;
  posteriorAt: (strength: number) => Distribution;
  interval: Interval;
  /** The interval's half-width in standard deviations. */
  z: number;
  predictive: Bell;
  /** The posteriors after each of the last few points before the newest. */
  traces: Bell[];
  /** The newest point, taken in alone, with the posterior of all the others as its prior. */
  lastStep: { before: Bell; point: number; after: Bell } | null;
}

export type Props = PanelProps<Inputs, Model>;

export function distributionOf({ mean, sd }: Bell): Distribution {
  return gaussian(mean, sd);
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
  const after = (points: number): Update => updated(prior, sigma, points, averageOf(points));
  const stepFrom = (before: Bell, point: number): Model['lastStep'] => ({
    before,
    point,
    after: updated(before, sigma, 1, point),
  });
  const posterior = updated(prior, sigma, n, average);
  return {
    n,
    total: column.length,
    average: n === 0 ? null : average,
    prior,
    likelihood: n === 0 ? null : { mean: average, sd: sigma / Math.sqrt(n) },
    posterior,
    eventual: seen < column.length ? after(column.length) : posterior,
    priorStrength: Math.min(1e300, Math.max(1e-300, (sigma / prior.sd) ** 2)),
    posteriorAt: (strength) =>
      distributionOf(updated({ ...prior, sd: sigma / Math.sqrt(strength) }, sigma, n, average)),
    interval: equalTailedInterval(distributionOf(posterior), level),
    z: equalTailedInterval(gaussian(0, 1), level)[1],
    predictive: predictive(posterior, sigma),
    traces: times(Math.min(seen - 1, MAX_TRACES), (back) => after(seen - 1 - back)),
    lastStep: seen === 0 ? null : stepFrom(after(seen - 1), column[seen - 1]!),
  };
}
