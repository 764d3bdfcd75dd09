import type { ReactNode } from 'react';
import { momentsOf } from '../../math/summaries/moments';
import { niceRange, padded, type Axis, type Point } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import type { PathCurve, Tag } from '../../ui/chart/curve';
import { Curves } from '../../ui/chart/Curves';
import { Handle } from '../../ui/chart/Handle';
import { Dots } from '../../ui/chart/marks';

import { Switch } from '../../ui/controls/Choices';
import { Figure } from '../../ui/Figure';
import { exactPercent, plural, resolved, sig } from '../../ui/format';
import { AxisHandles } from './AxisHandles';
import type { Model, Props } from './model';
import { Points } from './Points';
import { angleMark, circle, ellipse, slipCurve, stepFrom } from './shapes';
import { singularCause } from './wording';

const MAX_LABEL = 40;

/** What must be in view along one axis: the ellipse with room to grow, the probe, and all data. */
function extentOf({ plane, radiusSquared, probe, points, isFitted }: Model, axis: 0 | 1): number[] {
  const reach = Math.max(isFitted ? 0 : 3, Math.sqrt(radiusSquared)) * plane.sds[axis];
  const { min, max } = momentsOf(points[axis]);
  return [
    plane.mean[axis] - reach,
    plane.mean[axis] + reach,
    probe.at[axis],
    ...(isFitted ? [min, max] : []),
  ];
}

/** A pin of other variables has no place on these axes. */
function ghostOf({ model, pinned }: Props): Props['pinned'] {
  const plotted = ({ names, pair }: Model): string => String(pair.map((column) => names[column]));
  return pinned && plotted(pinned.model) === plotted(model) ? pinned : null;
}

function axisOf(model: Model, ghost: Model | undefined, axis: 0 | 1): Axis {
  const ends = [...extentOf(model, axis), ...(ghost ? extentOf(ghost, axis) : [])];
  const name = model.names[model.pair[axis]]!;
  return {
    domain: niceRange(...padded([Math.min(...ends), Math.max(...ends)], 0.04), 16),
    label: name.length > MAX_LABEL ? `${name.slice(0, MAX_LABEL)}…` : name,
  };
}

/** The eigenvectors and their angle. Only equal scales show them truly. */
function principalMarks(model: Model): { curves: PathCurve[]; tags: Tag[]; ends: Point[] } {
  const { mean, directions, angle } = model.plane;
  const axes = directions
    .map((direction, k) => [-1, 1].map((side) => stepFrom(mean, direction, side * model.halfAxes[k]!)))
    .filter((_, k) => model.halfAxes[k]! > 0);
  const curves = axes.map((points): PathCurve => ({ points, tone: 'posterior', weight: 'thin' }));
  const tags = axes.map((points, k): Tag => ({ at: points[1]!, text: k ? 'u₂' : 'u₁', tone: 'posterior' }));
  if (angle !== null) {
    const { points, labelAt } = angleMark(model);
    if (angle !== 0) curves.push({ points, tone: 'posterior', weight: 'thin' });
    tags.push({ at: labelAt, text: `${sig(angle)}°`, tone: 'posterior' });
  }
  return { curves, tags, ends: axes.flat() };
}

function captionOf({ values, model }: Props): { hint?: string; instruction?: string } {
  const cause = singularCause(model);
  if (cause) return { hint: `The fit is singular, as ${cause}. Its likelihood has no upper bound.` };
  if (values.scales === 'stretched')
    return { hint: 'Angles need equal scales.', instruction: 'Drag the probe.' };
  return {
    hint: 'u₁ and u₂ are the eigenvectors.',
    instruction: model.isFitted ? 'Drag the probe.' : 'Drag them, the center or the probe.',
  };
}

export function MainFigure(props: Props): ReactNode {
  const { values, model, mistake, set, field } = props;
  const { plane, probe, points, radiusSquared, isFitted } = model;
  const { mean, covariance } = plane;
  const isEqual = values.scales === 'equal';
  const principal = isEqual ? principalMarks(model) : { curves: [], tags: [], ends: [] };
  const level = exactPercent(values.level);
  const place = (point: Point): string =>
    point.map((value, axis) => resolved(value, plane.sds[axis]!)).join(', ');
  const pinned = ghostOf(props);
  const ghost = pinned?.model;

  return (
    <Figure
      title={isFitted ? 'The fit' : 'The Gaussian'}
      tools={<Switch {...field('scales')} />}
      {...captionOf(props)}
      description={`${plural(points[0].length, 'point')} and the ${level} ellipse of a Gaussian centered on (${place(mean)}), with standard deviations ${sig(plane.sds[0])} and ${sig(plane.sds[1])} and correlation ${sig(plane.correlation)}. The probe is at (${place(probe.at)}).`}
    >
      <Chart x={axisOf(model, ghost, 0)} y={axisOf(model, ghost, 1)} equalScales={isEqual}>
        <Curves
          curves={[
            ghost && {
              points: ellipse(ghost.plane.mean, ghost.plane.covariance, ghost.radiusSquared),
              tone: 'ghost',
              label: pinned.label,
            },
            isEqual &&
              !mistake?.id.startsWith('euclidean') && {
                points: circle(mean, probe.euclideanSquared),
                tone: 'muted',
                weight: 'thin',
                line: 'dashed',
                label: `Euclidean ${sig(probe.euclidean)}`,
              },
            probe.mahalanobis && {
              points: ellipse(mean, covariance, probe.mahalanobis.squared),
              tone: 'ink',
              weight: 'thin',
              label: `Mahalanobis Δ = ${sig(probe.mahalanobis.distance)}`,
            },
            { points: [mean, probe.at], tone: 'muted', weight: 'thin', line: 'dashed' },
            ...principal.curves,
            {
              points: ellipse(mean, covariance, radiusSquared),
              tone: 'posterior',
              weight: 'heavy',
              isFilled: true,
              label: plane.isSingular ? 'No width: λ₂ = 0' : `${level} inside`,
            },
            // A slip about columns 1 and 2 has no shape in the plot of another pair.
            mistake &&
              (mistake.readout !== 'cov-1-2' || Math.max(...model.pair) === 1) &&
              slipCurve(model, mistake),
          ]}
          tags={[{ at: probe.at, text: 'Probe', tone: 'ink' }, ...principal.tags]}
          avoid={[probe.at, mean, ...principal.ends]}
          avoidCloud={points}
        />
        <Points columns={points} />
        {ghost && <Dots points={[ghost.probe.at]} tone="ghost" shape="ring" size={0.4} />}
        {isFitted ? (
          <Dots points={[mean]} tone="posterior" shape="diamond" size={0.36} />
        ) : (
          <Handle
            at={mean}
            tone="posterior"
            label="Center"
            valueText={place(mean)}
            onMove={(mu) => set({ mu })}
          />
        )}
        {!isFitted && isEqual && <AxisHandles {...props} />}
        <Handle
          at={probe.at}
          tone="ink"
          label="Probe"
          valueText={place(probe.at)}
          onMove={(at) => set({ probe: at })}
        />
      </Chart>
    </Figure>
  );
}
