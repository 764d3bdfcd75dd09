import { ESTIMATORS } from './estimators/list';
import { MENU, type Values } from './inputs';

/** The sample grows to what the estimator needs. Intervals are built on an average, so any other estimator leaves that view. */
export function withEstimator({ n, view }: Values, estimator: Values['estimator']): Partial<Values> {
  const leavesIntervals = view === 'coverage' && ESTIMATORS[estimator].target.average !== estimator;
  return { estimator, n: Math.max(n, MENU[estimator].fewest), view: leavesIntervals ? 'pile' : view };
}

/** An interval needs the average of the points, and two of them for a spread. */
export function withView({ n, estimator }: Values, view: Values['view']): Partial<Values> {
  return view === 'coverage'
    ? { view, estimator: ESTIMATORS[estimator].target.average, n: Math.max(n, 2) }
    : { view };
}
