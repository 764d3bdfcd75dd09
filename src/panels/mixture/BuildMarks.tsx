import type { ReactNode } from 'react';
import type { Gaussian } from '../../math/mixture/gaussians';
import type { Point } from '../../ui/chart/axis';
import { Handle } from '../../ui/chart/Handle';
import { Dots } from '../../ui/chart/marks';
import { usePlot } from '../../ui/chart/plot';
import { short } from '../../ui/format';
import { categoryTone } from '../../ui/tone';
import type { Built } from './built';
import { edited } from './edits';
import { densityOf, stripShare } from './LineView';
import type { Props } from './model';
import type { ViewProps } from './view';

/** A component's center, or in one dimension the top of its curve. */
function centerOf(gaussian: Gaussian): Point {
  const [across, up] = gaussian.mean as [number, number?];
  return [across, up ?? densityOf([gaussian], 0).f(across)];
}

function probeOf({ probe }: Built): Point {
  return [probe.at[0]!, probe.at[1] ?? 0];
}

export function buildNotes(built: Built): ViewProps['notes'] {
  return {
    curves:
      built.probe.at.length === 1
        ? [{ atX: built.probe.at[0]!, tone: 'ink', weight: 'thin', label: 'Probe' }]
        : [],
    tags: built.probe.at.length === 2 ? [{ at: probeOf(built), text: 'Probe', tone: 'ink' }] : [],
    avoid: [probeOf(built), ...built.gaussians.map(centerOf)],
  };
}

/** The handles of a hand-built mixture, and a ring around the last point that was drawn. */
export function BuildMarks({ built, values, set }: Props & { built: Built }): ReactNode {
  const [bottom] = usePlot().y.domain;
  const { gaussians, probe } = built;
  const along = probe.at.length === 1 ? 'x' : 'both';
  const [xs, ys] = built.sample.columns;
  const last = values.draws - 1;
  const place = (at: readonly number[]): string => at.map((value) => short(value)).join(', ');
  return (
    <>
      {last >= 0 && (
        <Dots
          points={[[xs![last]!, ys?.[last] ?? bottom * stripShare(last)]]}
          tone="ink"
          shape="ring"
          size={0.45}
        />
      )}
      {gaussians.map((gaussian, k) => (
        <Handle
          key={k}
          at={centerOf(gaussian)}
          along={along}
          tone={categoryTone(k)}
          label={`Mean of component ${k + 1}`}
          valueText={place(gaussian.mean)}
          onMove={([across, up]) => set(edited(values, k, { means: across, ...(ys && { 'means-2': up }) }))}
        />
      ))}
      <Handle
        at={probeOf(built)}
        along={along}
        tone="ink"
        label="Probe"
        valueText={place(probe.at)}
        onMove={([across, up]) => set({ probe: across, ...(ys && { 'probe-2': up }) })}
      />
    </>
  );
}
