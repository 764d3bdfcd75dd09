import { times } from '../../math/arrays';
import { niceRange, type Axis, type Range } from '../../ui/chart/axis';
import type { Props } from './model';

/** The pinned scenario, if it runs along the same parameter and so shares the axis. */
export function comparablePin({ model, pinned }: Props): Props['pinned'] {
  return pinned?.model.family === model.family && pinned.model.index === model.index ? pinned : null;
}

/** The slip's value, if it is of this kind and of the plotted parameter. */
export function slipOf({ mistake, model }: Props, kind: 'eta' | 'mle-eta' | 'mean-statistic'): number | null {
  return mistake?.readout === `${kind}-${model.index + 1}` ? mistake.value : null;
}

export function wrongEtaOf(props: Props): number | null {
  return slipOf(props, 'eta') ?? slipOf(props, 'mle-eta');
}

/** The axis of η. It holds the bend of A and every marked value. */
export function etaAxis(props: Props): Axis {
  const { plotted, best } = props.model;
  const marked = [plotted.eta, best, comparablePin(props)?.model.plotted.eta, wrongEtaOf(props)].filter(
    (eta) => typeof eta === 'number',
  );
  const [least, most] = [Math.min(...marked), Math.max(...marked)];
  const label = `Natural parameter ${plotted.names.symbol}`;
  if (typeof plotted.bend === 'string')
    return { label, domain: niceRange(Math.min(0, 2.5 * least), Math.max(0, 2.5 * most)) };
  const [from, to] = plotted.bend;
  const margin = plotted.isParabola ? Math.max(-least, most) / 2 : (to - from) / 10;
  return { label, domain: niceRange(Math.min(from, least - margin), Math.max(to, most + margin), 10) };
}

/**
 * The lowest and highest values of `f` and of `marked`.
 * Where η keeps one sign, it stops short of 0, where curves run off the chart.
 */
export function extentOf(
  f: (eta: number) => number,
  domain: Range,
  { model: { plotted, best } }: Props,
  marked: readonly (number | null)[] = [],
): Range {
  const nearZero = 0.4 * Math.min(Math.abs(plotted.eta), Math.abs(best ?? Infinity));
  const from = plotted.bend === 'positive' ? nearZero : domain[0];
  const to = plotted.bend === 'negative' ? -nearZero : domain[1];
  const levels = [...times(25, (i) => f(from + ((to - from) * i) / 24)), ...marked].filter(
    (level): level is number => Number.isFinite(level),
  );
  return [Math.min(...levels), Math.max(...levels)];
}
