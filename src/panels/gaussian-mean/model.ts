import { times } from '../../math/arrays';
import { predictive, runningAverages, updated, type Update } from '../../math/bayes/gaussianPosterior';
import { normalReach, type Bell } from '../../math/distributions/gaussian';
import { columnOf } from '../../scenario/data';
import type { PanelProps } from '../panel';
import type { Inputs, Values } from './inputs';

const MAX_TRACES = 6;

export interface Model {
  /** The points seen so far, of `total`. */
  n: number;
  total: number;
  prior: Bell;
  /** As a function of μ and scaled to an area of 1, it is a Gaussian around the average. Null with no points. */
  likelihood: Bell | null;
  posterior: Update;
  /** The posterior once every point is seen. */
  final: Bell;
  interval: readonly [low: number, high: number];
  /** The interval's half-width in standard deviations. */
  reach: number;
  predictive: Bell;
  /** The posteriors after each of the last few points before the newest. */
  traces: Bell[];
  /** The newest point, taken in alone, with the posterior of all the others as its prior. */
  lastStep: { before: Bell; point: number; after: Bell } | null;
}

export type Props = PanelProps<Inputs, Model>;

export function model(values: Values): Model {
  const { sigma, level, seen } = values;
  const column = columnOf(values.data);
  const n = Math.min(seen ?? Infinity, column.length);
  const averages = runningAverages(column);
  const prior = { mean: values['prior-mean'], sd: values['prior-sd'] };
  const after = (points: number): Update => updated(prior, sigma, points, averages[points]!);
  const stepFrom = (before: Bell, point: number): Model['lastStep'] => ({
    before,
    point,
    after: updated(before, sigma, 1, point),
  });
  const posterior = after(n);
  const reach = normalReach(level);
  return {
    n,
    total: column.length,
    prior,
    likelihood: n === 0 ? null : { mean: averages[n]!, sd: sigma / Math.sqrt(n) },
    posterior,
    final: after(column.length),
    interval: [posterior.mean - reach * posterior.sd, posterior.mean + reach * posterior.sd],
    reach,
    predictive: predictive(posterior, sigma),
    traces: times(Math.min(n - 1, MAX_TRACES), (back) => after(n - 1 - back)),
    lastStep: n === 0 ? null : stepFrom(after(n - 1), column[n - 1]!),
  };
}
