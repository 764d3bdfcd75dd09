import type { ReactNode } from 'react';
import { covarianceFrom, ellipsePoints, radiusSquaredFor } from '../../math/bivariate';
import type { Gaussian } from '../../math/mixture/gaussians';
import type { Point } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Curves, type Curve } from '../../ui/chart/Curves';
import { Dots } from '../../ui/chart/marks';
import { categoryTone } from '../../ui/tone';
import { Cloud } from './Cloud';
import type { ViewProps } from './view';
import { labelOf } from './wording';

export const ELLIPSE_HOLDS = 0.9;
/** With more components than this, there is seldom room for every label outside. */
const MAX_CROWDS = 5;
const MAX_AVOIDED_POINTS = 300;

function outline(
  { mean, sd, correlation }: Gaussian,
  i: number,
  j: number,
  holds = ELLIPSE_HOLDS,
  corners = 60,
): Point[] {
  const shape = covarianceFrom(1, 1, correlation[i]![j]!);
  const ring = ellipsePoints([0, 0], shape, radiusSquaredFor(holds), corners).map(([a, b]): Point => [
    mean[i]! + a * sd[i]!,
    mean[j]! + b * sd[j]!,
  ]);
  return [...ring, ring[0]!];
}

/** Two columns: the points, and an ellipse for each component's marginal. */
export function PlaneView({ picture, plotted, axes, ghost, notes, children }: ViewProps): ReactNode {
  const { columns, gaussians, single, shades, isStale } = picture;
  const [i, j] = plotted as [number, number];
  // Labels keep off the points: off each one of a small table that was fitted, and otherwise out of the ellipses.
  const isFew = single !== null && columns[i]!.length <= MAX_AVOIDED_POINTS;
  const crowded =
    gaussians.length > MAX_CROWDS
      ? []
      : isFew
        ? Array.from(columns[i]!, (x, row): Point => [x, columns[j]![row]!])
        : gaussians.flatMap((gaussian) => outline(gaussian, i, j, 0.75, 24));
  return (
    <Chart x={axes[0]!} y={axes[1]!} isStale={isStale}>
      {columns.length > 0 && <Cloud xs={columns[i]!} ys={columns[j]!} shades={shades} />}
      <Curves
        curves={[
          single && {
            points: outline(single, i, j),
            tone: 'prior',
            weight: 'thin',
            label: 'A single Gaussian',
          },
          ...(ghost?.gaussians ?? []).map((gaussian, k): Curve => ({
            points: outline(gaussian, i, j),
            tone: 'ghost',
            label: k === 0 ? ghost?.label : undefined,
          })),
          ...notes.curves,
          ...gaussians.map((gaussian, k): Curve => ({
            points: outline(gaussian, i, j),
            tone: categoryTone(k),
            isFilled: true,
            label: labelOf(gaussian, k),
          })),
        ]}
        tags={notes.tags}
        avoid={[...notes.avoid, ...crowded]}
      />
      {gaussians.map(({ mean }, k) => (
        <Dots key={k} points={[[mean[i]!, mean[j]!]]} tone={categoryTone(k)} shape="diamond" size={0.36} />
      ))}
      {children}
    </Chart>
  );
}
