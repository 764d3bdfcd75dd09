import { times } from '../../math/arrays';
import { roundTo } from '../../math/simplest';
import { limited, type SliderRange } from '../../scenario/inputs';
import { niceRange, type Axis, type Range } from '../../ui/chart/axis';
import { spec } from './inputs';
import type { Props } from './model';
import { indexed } from './wording';

/** A Gaussian's precision must stay above 0, where A is infinite. */
export function isPrecision({ values, model }: Pick<Props, 'values' | 'model'>): boolean {
  return values.family === 'gaussian' && model.index === 1;
}

/** The pinned scenario, if it runs along the same parameter and so shares the axis. */
export function comparablePin({ values, model, pinned }: Props): Props['pinned'] {
  return pinned?.values.family === values.family && pinned.model.index === model.index ? pinned : null;
}

/** The slip's value, if it is of this kind and of the plotted parameter. */
export function slipOf({ mistake, model }: Props, kind: 'eta' | 'mean-statistic'): number | null {
  return mistake?.readout === `${kind}-${model.index + 1}` ? mistake.value : null;
}

/** The axis that all three figures share. It holds the bend of A and every marked value of η. */
export function etaAxis(props: Props): Axis {
  const { values, model } = props;
  const marked = [
    model.plotted.eta,
    model.best,
    comparablePin(props)?.model.plotted.eta,
    slipOf(props, 'eta'),
  ].filter((eta) => typeof eta === 'number');
  const label = `Natural parameter ${indexed('η', values, model.index)}`;
  if (isPrecision(props)) return { label, domain: niceRange(0, 2.5 * Math.max(...marked)) };
  if (values.family === 'gaussian') {
    const reach = Math.max(3 / values.sigma, ...marked.map((eta) => 1.5 * Math.abs(eta)));
    return { label, domain: niceRange(-reach, reach) };
  }
  const bend = model.plotted.etaWithSlope(0.5)!;
  return {
    label,
    domain: niceRange(
      Math.min(bend - 5, Math.min(...marked) - 1),
      Math.max(bend + 5, Math.max(...marked) + 1),
      10,
    ),
  };
}

/** The lowest and highest values of `f` and of `marked`. It stops short of a precision of 0, where curves run off the chart. */
export function extentOf(
  f: (eta: number) => number,
  [from, to]: Range,
  props: Props,
  marked: readonly (number | null)[] = [],
): Range {
  const start = isPrecision(props)
    ? 0.4 * Math.min(props.model.plotted.eta, props.model.best ?? Infinity)
    : from;
  const levels = [...times(25, (i) => f(start + ((to - start) * i) / 24)), ...marked].filter(
    (level): level is number => Number.isFinite(level),
  );
  return [Math.min(...levels), Math.max(...levels)];
}

/** A Gaussian's sliders reach the data, whatever its units, and each natural slider covers what its usual one does. */
export function gaussianRanges({ values, model: { estimate, isAttained } }: Props): {
  mu: SliderRange;
  sigma: SliderRange;
  naturals: SliderRange[];
} {
  const [center, spread] = isAttained ? [estimate!.mu!, estimate!.sigma!] : [0, 1.5];
  const allowed = (limits: SliderRange, ends: Range): number[] => ends.map((end) => limited(end, limits));
  const [low, high] = allowed(spec.inputs.mu, niceRange(center - 2.5 * spread, center + 2.5 * spread));
  const [narrow, wide] = allowed(spec.inputs.sigma, [roundTo(spread / 3, 1), roundTo(3 * spread, 1)]);
  const precision = (sigma: number): number => sigma ** -2;
  return {
    mu: { min: low!, max: high! },
    sigma: { min: narrow!, max: wide!, scale: 'log' },
    naturals: [
      { min: low! * precision(values.sigma), max: high! * precision(values.sigma) },
      { min: precision(wide!), max: precision(narrow!), scale: 'log' },
    ],
  };
}
