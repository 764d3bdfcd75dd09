import { exactScatter, type Estimator } from '../../math/simulation/estimators';
import { niceRange, type Axis, type Range } from '../../ui/chart/axis';
import type { Props } from './model';
import type { Setup } from './setup';

/** Beyond this many spreads from 0, a double cannot tell pixels apart, so an axis counts from μ instead. */
export const FAR = 1e9;

/** The axis that estimates are read on, which every view shares. */
export interface Ruler {
  label: string;
  /** From standard units to the axis, for the current scenario unless another is given. */
  at: (value: number, setup?: Setup) => number;
  /** The exact average of an estimator at each sample size. */
  averageOf: (setup: Setup, estimator?: Estimator) => (n: number) => number;
  truth: number;
  /** The pinned scenario, if it estimates the same kind of thing. */
  ghost: Props['pinned'];
}

export function rulerOf({ model: { setup: own, exact }, pinned }: Props): Ruler {
  const { target, truth } = own.population;
  const zero = Math.abs(own.origin) > FAR * exact.sd ? own.origin : 0;
  const at: Ruler['at'] = (value, { origin, unit } = own) => origin - zero + unit * value;
  return {
    label: zero === 0 ? `Estimate of the ${target}` : 'Estimate minus the true mean',
    at,
    averageOf:
      (setup, estimator = setup.estimator) =>
      (n) =>
        at(exactScatter(setup.population, estimator, n).mean, setup),
    truth: at(truth),
    ghost: pinned?.model.setup.population.target === target ? pinned : null,
  };
}

/** A round range that holds `places`, cut to what the estimate can be, give or take `slack`. */
export function rangeAround(places: readonly number[], { population }: Setup, slack = 0): Range {
  const floor =
    population.target === 'variance' ? 0 : population.target === 'proportion' ? -slack : -Infinity;
  const ceiling = population.target === 'proportion' ? 1 + slack : Infinity;
  const [low, high] = niceRange(Math.min(...places), Math.max(...places), 10);
  return [Math.max(floor, low), Math.min(ceiling, high)];
}

export function sizeAxis(domain: Range): Axis {
  return { domain, log: true, whole: true, label: 'Sample size, N (log scale)' };
}
