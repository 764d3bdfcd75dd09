import { times } from '../../math/arrays';
import { ellipsePoints, type Covariance2, type Pair } from '../../math/gaussian/bivariate';
import type { Point } from '../../ui/chart/axis';
import type { Model } from './model';

// The outlines that the figures draw, in the data's coordinates.

export function ellipse(center: Pair, covariance: Covariance2, radiusSquared: number): Point[] {
  if (!Number.isFinite(radiusSquared)) return [];
  const points = ellipsePoints(center, covariance, radiusSquared);
  return [...points, points[0]!];
}

export function circle(center: Pair, radiusSquared: number): Point[] {
  return ellipse(center, { xx: 1, xy: 0, yy: 1 }, radiusSquared);
}

export function stepFrom([x, y]: Pair, direction: Pair, length: number): Point {
  return [x + length * direction[0], y + length * direction[1]];
}

/** The level line from the center, and the arc from it to the long axis. */
export function angleMark({ plane: { mean, directions }, halfAxes }: Model): {
  points: Point[];
  labelAt: Point;
} {
  const turn = Math.atan2(directions[0][1], directions[0][0]);
  const onArc = (share: number): Point =>
    stepFrom(mean, [Math.cos(share * turn), Math.sin(share * turn)], 0.9 * halfAxes[0]);
  return { points: [mean, ...times(13, (step) => onArc(step / 12))], labelAt: onArc(0.35) };
}
