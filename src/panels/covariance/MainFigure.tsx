import type { ReactNode } from 'react';
import { momentsOf } from '../../math/summaries/moments';
import { niceRange, padded, type Axis, type Point } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { Handle } from '../../ui/chart/Handle';
import { Dots } from '../../ui/chart/marks';
import { usePlot } from '../../ui/chart/plot';
import { Switch } from '../../ui/controls/Choices';
import { Figure } from '../../ui/Figure';
import { exactPercent, plural, resolved, sig } from '../../ui/format';
import { AxisHandles } from './AxisHandles';
import { distanceMarks, marginalMarks, sliceMarks } from './marks';
import type { Model, Props } from './model';
import { Points } from './Points';
import { ellipse } from './shapes';
import { slipCurve } from './slipCurve';
import { singularCause } from './wording';

const MARKS = { distance: distanceMarks, marginals: marginalMarks, slice: sliceMarks };
/** The share of an axis that is added at its low end, for the other variable's marginal. */
const EDGE_ROOM = 0.16;

/** What must be in view along one axis: the ellipse with room to grow, the probe, and all data. */
function extentOf({ plane, radiusSquared, probe, points, isFitted }: Model, axis: 0 | 1): number[] {
  const halfWidth = Math.max(isFitted ? 0 : 3, Math.sqrt(radiusSquared)) * plane.sds[axis];
  const { min, max } = momentsOf(points[axis]);
  return [
    plane.mean[axis] - halfWidth,
    plane.mean[axis] + halfWidth,
    probe.at[axis],
    ...(isFitted ? [min, max] : []),
  ];
}

/** A pin of other variables has no place on these axes. */
function ghostOf({ model, pinned }: Props): Props['pinned'] {
  return pinned && String(pinned.model.pairNames) === String(model.pairNames) ? pinned : null;
}

function axisOf(props: Props, axis: 0 | 1): Axis {
  const { values, model } = props;
  const ghost = ghostOf(props);
  const ends = [...extentOf(model, axis), ...(ghost ? extentOf(ghost.model, axis) : [])];
  const [low, high] = padded([Math.min(...ends), Math.max(...ends)], 0.04);
  const room = values.view === 'distance' ? 0 : EDGE_ROOM * (high - low);
  return { domain: niceRange(low - room, high, 16), label: model.pairNames[axis] };
}

function captionOf({ values: { view, scales }, model }: Props): { hint: string; instruction?: string } {
  const cause = singularCause(model);
  const instruction = 'Drag the probe.';
  if (cause) return { hint: `The fit is singular, as ${cause}. Its likelihood has no upper bound.` };
  if (view === 'marginals')
    return { hint: 'Each edge shows one variable alone. The thin lines are at μ ± σ.' };
  if (view === 'slice') return { hint: 'The slice’s mean (◆) stays on the regression line.', instruction };
  if (scales === 'stretched') return { hint: 'The scales are stretched, so no angle is drawn.', instruction };
  return {
    hint: 'u₁ and u₂ are the eigenvectors.',
    instruction: model.isFitted ? instruction : 'Drag them, the center or the probe.',
  };
}

function placeText({ plane }: Model, point: Point): string {
  return point.map((value, axis) => resolved(value, plane.sds[axis]!)).join(', ');
}

function Plane(props: Props): ReactNode {
  const { values, model, mistake, set } = props;
  const { plane, probe, points, isFitted } = model;
  const { curves, tags, avoid } = MARKS[values.view](props, usePlot());
  const pinned = ghostOf(props);
  const ghost = pinned?.model;
  const hasProbe = values.view !== 'marginals';
  return (
    <>
      <Curves
        curves={[
          ghost && {
            points: ellipse(ghost.plane.mean, ghost.plane.covariance, ghost.radiusSquared),
            tone: 'ghost',
            label: pinned.label,
          },
          ...curves,
          mistake && slipCurve(model, mistake),
        ]}
        tags={[hasProbe && { at: probe.at, text: 'Probe', tone: 'ink' }, ...tags]}
        avoid={[probe.at, plane.mean, ...avoid]}
        avoidCloud={points}
      />
      <Points columns={points} />
      {values.view === 'slice' && <Dots points={avoid} tone="posterior" shape="diamond" size={0.42} />}
      {ghost && hasProbe && <Dots points={[ghost.probe.at]} tone="ghost" shape="ring" size={0.4} />}
      {isFitted ? (
        <Dots points={[plane.mean]} tone="posterior" size={0.36} />
      ) : (
        <Handle
          at={plane.mean}
          tone="posterior"
          label="Center"
          valueText={placeText(model, plane.mean)}
          onMove={(mu) => set({ mu })}
        />
      )}
      {!isFitted && values.scales === 'equal' && values.view === 'distance' && <AxisHandles {...props} />}
      {hasProbe && (
        <Handle
          at={probe.at}
          tone="ink"
          label="Probe"
          valueText={placeText(model, probe.at)}
          onMove={(at) => set({ probe: at })}
        />
      )}
    </>
  );
}

export function MainFigure(props: Props): ReactNode {
  const { values, model, field } = props;
  const { plane, probe, points, isFitted } = model;
  return (
    <Figure
      title={isFitted ? 'The fit' : 'The Gaussian'}
      tools={<Switch {...field('view')} />}
      {...captionOf(props)}
      description={`${plural(points[0].length, 'point')} and the ${exactPercent(values.level)} ellipse of a Gaussian centered on (${placeText(model, plane.mean)}), with standard deviations ${sig(plane.sds[0])} and ${sig(plane.sds[1])} and correlation ${sig(plane.correlation)}. The probe is at (${placeText(model, probe.at)}).`}
    >
      <Chart x={axisOf(props, 0)} y={axisOf(props, 1)} equalScales={values.scales === 'equal'}>
        <Plane {...props} />
      </Chart>
    </Figure>
  );
}
