import type { ReactNode } from 'react';
import type { Gaussian } from '../../math/mixture/gaussians';
import type { Point } from '../../ui/chart/axis';
import { Handle } from '../../ui/chart/Handle';
import { short } from '../../ui/format';
import { categoryTone } from '../../ui/tone';
import { edited } from './edits';
import type { Values } from './inputs';
import type { Props } from './model';
import { placeOf } from './notes';
import { centerOf } from './view';

/** The point at which Bayes' rule is worked out. */
export function Probe({ at, set }: Pick<Props, 'set'> & { at: readonly number[] }): ReactNode {
  return (
    <Handle
      at={placeOf(at)}
      along={at.length === 1 ? 'x' : 'both'}
      tone="ink"
      label="Probe"
      valueText={at.map((value) => short(value)).join(', ')}
      onMove={([across, up]) => set({ probe: across, ...(at.length > 1 && { 'probe-2': up }) })}
    />
  );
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
