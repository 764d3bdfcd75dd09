import type { ReactNode } from 'react';
import { CartesianGrid, LineChart, XAxis, YAxis } from 'recharts';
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

/** Both axes run from 0 to 1 and are told their labels, so that log scales and values near 10¹⁰⁰ need nothing of Recharts. */
function unitAxis(ticks: Tick[]): object {
  return {
    type: 'number',
    domain: [0, 1],
    allowDataOverflow: true,
    interval: 0,
    axisLine: false,
    tickLine: false,
    tick: ticks.length > 0 && { fill: 'currentColor' },
    ticks: ticks.map(({ at }) => at),
    tickFormatter: (at: number) => ticks.find((tick) => tick.at === at)?.text ?? '',
  };
}

/** Ticks and grid. The chart has no data, so Recharts does nothing while a slider moves. */
export function Axes({ width, height, em, box, xTicks, yTicks }: AxesProps): ReactNode {
  return (
    <LineChart
      width={width}
      height={height}
      margin={{ top: box.top, right: width - box.right, bottom: 0, left: 0 }}
      accessibilityLayer={false}
    >
      <CartesianGrid vertical={false} horizontal={yTicks.length > 0} syncWithTicks />
      <XAxis
        dataKey="x"
        tickSize={0}
        tickMargin={0.65 * em}
        height={height - box.bottom}
        {...unitAxis(xTicks)}
      />
      <YAxis tickSize={0} tickMargin={0.55 * em} width={box.left} {...unitAxis(yTicks)} />
    </LineChart>
  );
}
