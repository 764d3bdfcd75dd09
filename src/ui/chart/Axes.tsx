import type { ReactNode } from 'react';
import { CartesianAxis, Surface } from 'recharts';
import type { Tick } from './axis';
import type { Box } from './plot';

export interface AxesProps {
  width: number;
  height: number;
  em: number;
  box: Box;
  xTicks: Tick[];
  yTicks: Tick[];
}

const SHARED = { interval: 0, axisLine: false, tick: { fill: 'currentColor' } } as const;

function placed(
  ticks: Tick[],
  from: number,
  to: number,
): { value: string; coordinate: number; index: number }[] {
  return ticks.map(({ at, text }, index) => ({ value: text, coordinate: from + at * (to - from), index }));
}

/**
 * Tick labels, and a grid made of tick lines that reach across the box. No data is here, so nothing happens while a slider moves.
 * The bare axis is a third of the download of a whole Recharts chart, and has no store to set up. Recharts 4 is to make it private;
 * `XAxis` and `YAxis` in a chart with no data will then do the same.
 */
export function Axes({ width, height, em, box, xTicks, yTicks }: AxesProps): ReactNode {
  const { left, top, right, bottom } = box;
  return (
    <Surface width={width} height={height}>
      <CartesianAxis
        {...SHARED}
        orientation="left"
        x={0}
        y={top}
        width={right}
        height={bottom - top}
        ticks={placed(yTicks, bottom, top)}
        tickSize={right - left}
        tickMargin={0.55 * em}
      />
      <CartesianAxis
        {...SHARED}
        orientation="bottom"
        x={left}
        y={bottom}
        width={right - left}
        height={height - bottom}
        ticks={placed(xTicks, left, right)}
        tickLine={false}
        tickSize={0.3 * em}
        tickMargin={0.35 * em}
      />
    </Surface>
  );
}
