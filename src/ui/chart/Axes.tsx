import type { ReactNode } from 'react';
import type { Tick } from './axis';
import { px, type Box } from './plot';

export interface AxesProps {
  width: number;
  height: number;
  em: number;
  box: Box;
  xTicks: Tick[];
  yTicks: Tick[];
}

/** Tick labels, and a grid of level lines. */
export function Axes({ width, height, em, box, xTicks, yTicks }: AxesProps): ReactNode {
  const { left, top, right, bottom } = box;
  const levels = yTicks.map(({ at }) => px(bottom + at * (top - bottom)));
  return (
    <svg width={width} height={height}>
      {levels.map((level, i) => (
        <line key={i} x1={left} x2={right} y1={level} y2={level} />
      ))}
      <g data-axis="y" textAnchor="end">
        {yTicks.map(({ text }, i) => (
          <text key={i} x={px(left - 0.55 * em)} y={px(levels[i]! + 0.355 * em)}>
            {text}
          </text>
        ))}
      </g>
      <g data-axis="x" textAnchor="middle">
        {xTicks.map(({ at, text }, i) => (
          <text key={i} x={px(left + at * (right - left))} y={px(bottom + 1.36 * em)}>
            {text}
          </text>
        ))}
      </g>
    </svg>
  );
}
