import { ESTIMATORS } from './estimators/list';
import { MENU, type Values } from './inputs';

/** The sample grows to what the estimator needs. */
export function withEstimator({ n }: Values, estimator: Values['estimator']): Partial<Values> {
  return { estimator, n: Math.max(n, MENU[estimator].fewest) };
}

/** An interval needs the average of the points, and two of them for a spread. */
export function withView({ n, estimator }: Values, view: Values['view']): Partial<Values> {
  return view === 'coverage'
    ? { view, estimator: ESTIMATORS[estimator].target.average, n: Math.max(n, 2) }
    : { view };
}
