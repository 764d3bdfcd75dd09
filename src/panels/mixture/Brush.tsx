import { randomNormal } from 'd3-random';
import { useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { clamp, times } from '../../math/arrays';
import { seededRandom } from '../../math/random/random';
import { simplestBetween } from '../../math/simplest';
import { columnOf, dataFrom, rowCount } from '../../scenario/data';
import type { Point } from '../../ui/chart/axis';
import { useSurface } from '../../ui/chart/Drawing';
import { Handle, useNoTouchScroll } from '../../ui/chart/Handle';
import { pixelOf, usePlot } from '../../ui/chart/plot';
import { useGrip } from '../../ui/controls/gestures';
import { whole } from '../../ui/format';
import { withData, type Values } from './inputs';
import type { Props } from './model';

/** Each dab copies the data, so larger tables are not drawn on. */
const MAX_DRAWN_ON = 20_000;
const POINTS_A_PRESS = 12;
const POINTS_A_MOVE = 2;

export function whyNotDraw({ data }: Values): string | false {
  const instead = 'Press Clear for a blank sheet.';
  if (data.columns.length > 2)
    return `A drawn point has two coordinates, and this data has ${data.columns.length} columns. ${instead}`;
  if (data.classes) return `These points have known classes, and a drawn point would have none. ${instead}`;
  return (
    rowCount(data) > MAX_DRAWN_ON &&
    `Data of over ${whole(MAX_DRAWN_ON)} points cannot be drawn on. ${instead}`
  );
}

interface BrushProps extends Pick<Props, 'set'> {
  /** The column on each axis. A chart of one column has only the first. */
  plotted: readonly number[];
}

/** Sprays points under the pointer, or under a handle that the arrow keys move. A stroke is one undo step. */
export function Brush({ plotted, set }: BrushProps): ReactNode {
  const { x, y, box } = usePlot();
  const { svg } = useSurface();
  const grip = useGrip();
  const area = useNoTouchScroll<SVGRectElement>();
  const [aim, setAim] = useState<Point | null>(null);
  const at = aim ?? [x.invert((box.left + box.right) / 2), y.invert((box.top + box.bottom) / 2)];

  const dabbed = (values: Values, center: Point, count: number): Partial<Values> => {
    const { data, seed, brush } = values;
    const normal = randomNormal.source(seededRandom(seed, rowCount(data)))();
    const columns: number[][] = [];
    plotted.forEach((column, axis) => {
      const [low, high] = [x, y][axis]!.domain;
      const [width, grain] = [brush * (high - low), 1e-4 * (high - low)];
      const middle = clamp(center[axis]!, low, high);
      const dab = times(count, () => middle + width * normal())
        // Mirrored at the edges, so that the axes stay put and no points pile up in a line.
        .map((value) => clamp(value < low ? 2 * low - value : Math.min(value, 2 * high - value), low, high))
        .map((value) => simplestBetween(value - grain, value + grain));
      columns[column] = [...columnOf(data, column), ...dab];
    });
    return { ...withData(values, dataFrom(columns, data.names)), tool: 'draw' };
  };
  // Pointer events can come faster than renders, and no dab may be lost.
  const spray = (center: Point, count: number): void =>
    grip.add(() => set((values) => dabbed(values, center, count)));
  const sprayUnder = (event: PointerEvent, count: number): void => {
    const [across, down] = pixelOf(event, svg);
    spray([x.invert(across), y.invert(down)], count);
  };
  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.beginDrag();
    sprayUnder(event, POINTS_A_PRESS);
  };
  const key = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    grip.beginKeyPress();
    spray(at, POINTS_A_PRESS);
  };

  return (
    <>
      <rect
        ref={area}
        className="click-area brush-area"
        x={box.left}
        y={box.top}
        width={box.right - box.left}
        height={box.bottom - box.top}
        onPointerDown={press}
        onPointerMove={(event) =>
          event.currentTarget.hasPointerCapture(event.pointerId) && sprayUnder(event, POINTS_A_MOVE)
        }
      />
      <g className="brush" onKeyDown={key}>
        <Handle
          at={at}
          along={plotted.length === 1 ? 'x' : 'both'}
          tone="data"
          label="Brush. Arrow keys move it, and Enter sprays points."
          valueText={plotted.map((_, axis) => [x, y][axis]!.format(at[axis]!)).join(', ')}
          onMove={setAim}
        />
      </g>
    </>
  );
}
