// What each view draws over the plane of the two plotted variables.

import { times } from '../../math/arrays';
import type { Point } from '../../ui/chart/axis';
import type { Curve, PathCurve, Tag } from '../../ui/chart/curve';
import type { Plot } from '../../ui/chart/plot';
import { exactPercent, resolved, sig } from '../../ui/format';
import type { Model, Props } from './model';
import { angleMark, circle, ellipse, stepFrom } from './shapes';
import { briefName } from './wording';

export interface Marks {
  curves: (Curve | false | null)[];
  tags: Tag[];
  /** Places that labels keep off. */
  avoid: Point[];
}

const NO_MARKS: Marks = { curves: [], tags: [], avoid: [] };

function levelEllipse({ values, model: { plane, radiusSquared } }: Props): PathCurve {
  return {
    points: ellipse(plane.mean, plane.covariance, radiusSquared),
    tone: 'posterior',
    weight: 'heavy',
    isFilled: true,
    label: plane.isSingular ? 'No width: λ₂ = 0' : `${exactPercent(values.level)} inside`,
  };
}

/** The eigenvectors and their angle. Only equal scales show them truly. */
function principalMarks(model: Model): Marks {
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
  return { curves, tags, avoid: axes.flat() };
}

export function distanceMarks(props: Props): Marks {
  const { values, model, mistake } = props;
  const { plane, probe } = model;
  const isEqual = values.scales === 'equal';
  const principal = isEqual ? principalMarks(model) : NO_MARKS;
  return {
    ...principal,
    curves: [
      isEqual &&
        !mistake?.id.startsWith('euclidean') && {
          points: circle(plane.mean, probe.euclideanSquared),
          tone: 'muted',
          weight: 'thin',
          line: 'dashed',
          label: `Euclidean² = ${sig(probe.euclideanSquared)}`,
        },
      probe.mahalanobis && {
        points: ellipse(plane.mean, plane.covariance, probe.mahalanobis.squared),
        tone: 'ink',
        weight: 'thin',
        label: `Mahalanobis Δ² = ${sig(probe.mahalanobis.squared)}`,
      },
      { points: [plane.mean, probe.at], tone: 'muted', weight: 'thin', line: 'dashed' },
      ...principal.curves,
      levelEllipse(props),
    ],
  };
}

/** The point with this value along `axis`, and `other` along the other one. */
function pointAlong(axis: 0 | 1, value: number, other: number): Point {
  return axis === 0 ? [value, other] : [other, value];
}

/**
 * A marginal's greatest height, in units of the text size.
 * A conditional is taller by as much as it is narrower, up to a limit.
 */
const [BELL_HEIGHT, MAX_TALLER] = [2.8, 2];

/**
 * A Gaussian along `axis` that stands on the value `foot` of the other axis, `height`
 * times as tall as a marginal.
 */
function bell(plot: Plot, axis: 0 | 1, mean: number, sd: number, foot: number, height: number): Point[] {
  const [scale, direction] = axis === 0 ? [plot.y, -1] : [plot.x, 1];
  const unit = Math.min(BELL_HEIGHT * plot.em, (plot.box.bottom - plot.box.top) / 7);
  const peak = scale.invert(scale(foot) + direction * height * unit) - foot;
  return times(57, (i) => (i - 28) / 8).map((z) =>
    pointAlong(axis, mean + z * sd, foot + peak * Math.exp(-(z * z) / 2)),
  );
}

/** Both marginals, along the bottom and the left edge. */
function edgeBells(model: Model, plot: Plot): PathCurve[] {
  const { mean, sds } = model.plane;
  return ([0, 1] as const).map((axis) => ({
    points: bell(plot, axis, mean[axis], sds[axis], (axis === 0 ? plot.y : plot.x).domain[0], 1),
    tone: 'prior',
    isFilled: true,
    label: `p(${briefName(model, axis)})`,
  }));
}

export function marginalMarks(props: Props, plot: Plot): Marks {
  const { mean, sds } = props.model.plane;
  const [left, bottom] = [plot.x.domain[0], plot.y.domain[0]];
  const guides = [-1, 1].flatMap((side): Point[][] => {
    const [x, y] = [mean[0] + side * sds[0], mean[1] + side * sds[1]];
    return [
      [
        [x, bottom],
        [x, mean[1] + sds[1]],
      ],
      [
        [left, y],
        [mean[0] + sds[0], y],
      ],
    ];
  });
  return {
    ...NO_MARKS,
    curves: [
      ...guides.map((points): PathCurve => ({ points, tone: 'ink', weight: 'faint' })),
      levelEllipse(props),
      ...edgeBells(props.model, plot),
    ],
  };
}

export function sliceMarks(props: Props, plot: Plot): Marks {
  const { model } = props;
  const { plane, probe, known, unknown } = model;
  const conditional = model.conditionals[unknown];
  const background: Curve[] = [
    { ...levelEllipse(props), tone: 'muted', weight: 'thin', isFilled: false },
    ...edgeBells(model, plot),
  ];
  if (!conditional) return { ...NO_MARKS, curves: background };
  const { mean, sd, slope } = conditional;
  const at = probe.at[known];
  const meanAt = pointAlong(unknown, mean, at);
  const height = Math.min(MAX_TALLER, sd ? plane.sds[unknown] / sd : 1);
  const [from, to] = (known === 0 ? plot.x : plot.y).domain;
  const regression = times(25, (i) => from + ((to - from) * i) / 24).map((value) =>
    pointAlong(known, value, plane.mean[unknown] + slope * (value - plane.mean[known])),
  );
  return {
    curves: [
      ...background,
      { ...(known === 0 ? { atX: at } : { atY: at }), tone: 'ink', weight: 'thin', line: 'dashed' },
      { points: regression, tone: 'ink', label: 'Regression line' },
      {
        points: bell(plot, unknown, mean, sd, at, height),
        tone: 'posterior',
        weight: 'heavy',
        isFilled: true,
        label: `Conditional: mean ${resolved(mean, sd || plane.sds[unknown])}`,
      },
    ],
    tags: [],
    avoid: [meanAt],
  };
}
