import { useState, type ReactNode } from 'react';
import { clamp } from '../../math/arrays';
import type { Tone } from '../tone';
import { useSurface } from './Drawing';
import { Reading, usePointer } from './Hover';
import { pixelOf, usePlot } from './plot';

interface BarReaderProps {
  /** As for `Bars`. */
  heights: readonly number[];
  start?: number;
  step?: number;
  tone: Tone;
  /** What the bars are, for screen readers. */
  label: string;
  /** The words for the bar that stands at `x`. */
  describe: (x: number, height: number) => string;
}

const MOVES: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  Home: -Infinity,
  End: Infinity,
};

/** Gives a bar's value on hover or tap, and by the arrow keys. Put it after the bars. */
export function BarReader({
  heights,
  start = 0,
  step = 1,
  tone,
  label,
  describe,
}: BarReaderProps): ReactNode {
  const { x, y, box } = usePlot();
  const { svg } = useSurface();
  const pointer = usePointer();
  const [chosen, choose] = useState<number | null>(null);
  const within = (index: number): number => clamp(index, 0, heights.length - 1);
  const under = (pixel: number): number => within(Math.round((x.invert(pixel) - start) / step));
  const index = within(pointer ? under(pointer[0]) : (chosen ?? 0));
  const [place, height] = [start + index * step, heights[index] ?? 0];
  const text = pointer || chosen !== null ? describe(place, height) : undefined;
  return (
    <>
      <rect
        className="bar-reader"
        x={box.left}
        y={box.top}
        width={box.right - box.left}
        height={box.bottom - box.top}
        fill="transparent"
        tabIndex={0}
        role="slider"
        aria-label={label}
        aria-valuemin={0}
        aria-valuemax={heights.length - 1}
        aria-valuenow={index}
        aria-valuetext={text}
        onClick={(event) => choose(under(pixelOf(event, svg)[0]))}
        onFocus={() => choose(chosen ?? heights.indexOf(Math.max(...heights)))}
        onBlur={() => choose(null)}
        onKeyDown={(event) => {
          if (!(event.key in MOVES)) return;
          event.preventDefault();
          choose(within(index + MOVES[event.key]!));
        }}
      />
      {text && <Reading at={[x(place), Math.max(box.top, y(height))]} text={text} tone={tone} />}
    </>
  );
}
