import { memo, type ReactNode } from 'react';
import { px } from '../../ui/chart/plot';

// Dots are a repeating pattern poured into an outline, so that 2,000 of them cost one short path.

/** A dot's diameter, as a share of the distance between dots. */
const DIAMETER = 0.8;

export interface Grid {
  /** Names this grid's patterns. */
  id: string;
  columns: number;
  pitch: number;
}

export type Kind = 'infected' | 'healthy';

/** The infected are discs and the healthy are rings, so that color is not the only difference. */
export const DotPatterns = memo(function DotPatterns({ id, pitch }: Omit<Grid, 'columns'>): ReactNode {
  const [center, radius, ring] = [pitch / 2, (DIAMETER * pitch) / 2, 0.15 * pitch];
  const tile = { width: pitch, height: pitch, patternUnits: 'userSpaceOnUse' };
  return (
    <defs>
      <pattern id={`${id}infected`} {...tile}>
        <circle data-tone="infected" cx={center} cy={center} r={radius} fill="currentColor" />
      </pattern>
      <pattern id={`${id}healthy`} {...tile}>
        <circle
          data-tone="healthy"
          cx={center}
          cy={center}
          r={radius - ring / 2}
          fill="none"
          stroke="currentColor"
          strokeWidth={ring}
        />
      </pattern>
    </defs>
  );
});

/** Where a count of dots ends, in reading order. A fraction ends that far through its dot. */
function endOf(count: number, { columns, pitch }: Grid): [x: number, y: number] {
  const full = Math.floor(count + 1e-9);
  const along = (full % columns) + (1 - DIAMETER) / 2 + DIAMETER * (count - full);
  return [px(pitch * (count - full < 1e-9 ? full % columns : along)), px(pitch * Math.floor(full / columns))];
}

interface DotRunProps {
  grid: Grid;
  kind: Kind;
  from: number;
  to: number;
  opacity: number;
}

/** The dots numbered `from` to `to`, outlined like a selection of text. */
export function DotRun({ grid, kind, from, to, opacity }: DotRunProps): ReactNode {
  const { id, columns, pitch } = grid;
  const [[startX, startY], [endX, endY]] = [endOf(from, grid), endOf(to, grid)];
  const [right, belowStart, belowEnd] = [columns * pitch, startY + pitch, endY + pitch].map(px);
  const outline =
    startY === endY
      ? `M${startX} ${startY}H${endX}V${belowEnd}H${startX}Z`
      : `M${startX} ${startY}H${right}V${endY}H${endX}V${belowEnd}H0V${belowStart}H${startX}Z`;
  return <path d={outline} fill={`url(#${id}${kind})`} fillOpacity={opacity} />;
}
