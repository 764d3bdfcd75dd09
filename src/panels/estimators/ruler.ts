import { times } from '../../math/arrays';
import { samplingMoments, type LinearEstimator } from '../../math/simulation/estimators';
import { niceWithin, padded, type Axis, type Point, type Range } from '../../ui/chart/axis';
import type { Values } from './inputs';
import type { Model, Props } from './model';
import type { Setup } from './setup';

/** Beyond this many spreads from 0, a double cannot tell pixels apart, so an axis counts from μ instead. */
const FAR = 1e9;

/** The axis that estimates are read on, which every view shares. */
export interface Ruler {
  label: string;
  /** From standard units to the axis, for the current scenario unless another is given. */
  at: (value: number, setup?: Setup) => number;
  /** The exact average of an estimator at each sample size. */
  averageOf: (setup: Setup, estimator?: LinearEstimator) => (n: number) => number;
  truth: number;
  /** The pinned scenario, if it estimates the same kind of thing. */
  ghost: Props['pinned'];
}

export function rulerOf({ model: { setup: own, exact }, pinned }: Props): Ruler {
  const { target, experiment } = own;
  const zero = Math.abs(own.origin) > FAR * exact.sd ? own.origin : 0;
  const at: Ruler['at'] = (value, { origin, unit } = own) => origin - zero + unit * value;
  return {
    label: zero === 0 ? `Estimate of the ${target.name}` : 'Estimate minus the true mean',
    at,
    averageOf:
      (setup, estimator = setup.estimator) =>
      (n) =>
        at(samplingMoments(setup.experiment, estimator, n).mean, setup),
    truth: at(experiment.truth),
    ghost: pinned?.model.setup.target === target ? pinned : null,
  };
}

/**
 * A round range that holds `places` and `share` of their width to each side, cut to what the estimate can be,
 * give or take `slack`.
 */
export function estimateRange(
  places: readonly number[],
  { experiment }: Setup,
  slack: number,
  share = 0,
): Range {
  const [least, greatest] = experiment.possible;
  const margin = experiment.isCount ? slack : 0;
  return niceWithin(
    [least - margin, greatest + margin],
    padded([Math.min(...places), Math.max(...places)], share),
    10,
  );
}

/** The axis that single points are read on. One that is shifted counts from μ, which is `zero`. */
export function pointRuler(
  values: Values,
  { setup }: Model,
): { at: (z: number) => number; unit: number; area: number; zero: number; isShifted: boolean } {
  const { origin, unit, area } = setup.target.points(values);
  const zero = Math.abs(origin) > FAR * unit ? origin : 0;
  return { at: (z) => origin - zero + unit * z, unit, area, zero, isShifted: zero !== 0 };
}

const BAND_STEPS = 24;

/**
 * The outline of the exact average ± two standard deviations, over these sample sizes:
 * out along the top, and back along the bottom.
 */
export function bandOf(setup: Setup, [first, last]: Range, { at }: Ruler): Point[] {
  const edge = (side: number): Point[] =>
    times(BAND_STEPS + 1, (step) => {
      const n = first * (last / first) ** (step / BAND_STEPS);
      const { mean, sd } = samplingMoments(setup.experiment, setup.estimator, n);
      return [n, at(mean + 2 * side * sd, setup)];
    });
  return [...edge(1), ...edge(-1).reverse()];
}

export function sizeAxis(domain: Range): Axis {
  return { domain, log: true, whole: true, label: 'Sample size, N (log scale)' };
}
