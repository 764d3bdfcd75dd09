import type { ReactNode } from 'react';
import { covarianceFrom, ellipsePoints, radiusSquaredFor } from '../../math/gaussian/bivariate';
import type { Gaussian } from '../../math/mixture/gaussians';
import type { Point } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import type { Curve } from '../../ui/chart/curve';
import { Curves } from '../../ui/chart/Curves';
import { Dots } from '../../ui/chart/marks';
import { categoryTone } from '../../ui/tone';
import { Cloud } from './Cloud';
import { centerOf, SINGLE, type ViewProps } from './view';
import { labelOf } from './wording';

export const ELLIPSE_HOLDS = 0.9;

function outline({ mean, sd, correlation }: Gaussian, i: number, j: number): Point[] {
  const shape = covarianceFrom(1, 1, correlation[i]![j]!);
  const ring = ellipsePoints([0, 0], shape, radiusSquaredFor(ELLIPSE_HOLDS), 60).map(([a, b]): Point => [
    mean[i]! + a * sd[i]!,
    mean[j]! + b * sd[j]!,
  ]);
  return [...ring, ring[0]!];
}

/** Two columns: the points, and an ellipse for each component's marginal. */
export function PlaneView({ picture, axes, ghost, curves, tags, avoid, children }: ViewProps): ReactNode {
  const { columns, plotted, names, gaussians, single, shades, isStale } = picture;
  const [i, j] = plotted as [number, number];
  const centers = gaussians.map((one) => centerOf(one, plotted));
  return (
    <Chart x={axes[0]!} y={axes[1]!} isStale={isStale}>
      {columns.length > 0 && <Cloud xs={columns[i]!} ys={columns[j]!} shades={shades} />}
      <Curves
        curves={[
          single && { points: outline(single, i, j), ...SINGLE },
          ...(ghost?.gaussians ?? []).map((gaussian, k): Curve => ({
            points: outline(gaussian, i, j),
            tone: 'ghost',
            label: k === 0 ? ghost?.label : undefined,
          })),
          ...curves,
          ...gaussians.map((gaussian, k): Curve => ({
            points: outline(gaussian, i, j),
            tone: categoryTone(k),
            isFilled: true,
            label: labelOf(gaussian, k, names),
          })),
        ]}
        tags={tags}
        avoid={[...avoid, ...centers]}
        avoidCloud={columns.length > 0 ? [columns[i]!, columns[j]!] : undefined}
      />
      {centers.map((center, k) => (
        <Dots key={k} points={[center]} tone={categoryTone(k)} shape="diamond" size={0.36} />
      ))}
      {children}
    </Chart>
  );
}
