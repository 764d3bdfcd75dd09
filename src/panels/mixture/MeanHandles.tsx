import type { ReactNode } from 'react';
import type { Gaussian } from '../../math/mixture/gaussians';
import type { Point } from '../../ui/chart/axis';
import { Handle } from '../../ui/chart/Handle';
import { short } from '../../ui/format';
import { categoryTone } from '../../ui/tone';
import { edited } from './edits';
import type { Values } from './inputs';
import { densityOf } from './LineView';

/** A component's center, or in one dimension the top of its curve. */
export function centerOf(gaussian: Gaussian, [i, j]: readonly number[]): Point {
  const across = gaussian.mean[i!]!;
  return [across, j === undefined ? densityOf([gaussian], i!).f(across) : gaussian.mean[j]!];
}

interface MeanHandlesProps {
  gaussians: readonly Gaussian[];
  /** The first column, the second, or both: those that have lists. */
  plotted: readonly number[];
  onEdit: (edit: (values: Values) => Partial<Values>) => void;
}

export function MeanHandles({ gaussians, plotted, onEdit }: MeanHandlesProps): ReactNode {
  const meansAt = (at: Point): Record<string, number> =>
    Object.fromEntries(plotted.map((column, axis) => [column ? 'means-2' : 'means', at[axis]!]));
  return gaussians.map((gaussian, k) => (
    <Handle
      key={k}
      at={centerOf(gaussian, plotted)}
      along={plotted.length === 1 ? 'x' : 'both'}
      tone={categoryTone(k)}
      label={`Mean of component ${k + 1}`}
      valueText={plotted.map((column) => short(gaussian.mean[column]!)).join(', ')}
      onMove={(at) => onEdit((values) => edited(values, k, meansAt(at)))}
    />
  ));
}
