import type { ReactNode } from 'react';
import type { Point } from '../../ui/chart/axis';
import { Handle } from '../../ui/chart/Handle';
import { short } from '../../ui/format';
import type { Props } from './model';
import type { Notes } from './view';

function placeOf([across, up = 0]: readonly number[]): Point {
  return [across!, up];
}

export function probeNotes(at: readonly number[]): Notes {
  return {
    curves: at.length === 1 ? [{ atX: at[0]!, tone: 'ink', weight: 'thin', label: 'Probe' }] : [],
    tags: at.length === 2 ? [{ at: placeOf(at), text: 'Probe', tone: 'ink' }] : [],
    avoid: [placeOf(at)],
  };
}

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
