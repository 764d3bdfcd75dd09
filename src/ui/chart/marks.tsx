import type { ReactNode } from 'react';
import type { Tone } from '../tone';
import type { Point } from './axis';
import { baselineOf, px, usePlot } from './plot';

// Each kind of mark is one SVG path, however many it draws.
// For more than about a thousand points, use `PointCloud`.

interface BarsProps {
  /** Bar i is centered on `start` + i · `step`. */
  heights: readonly number[];
  start?: number;
  step?: number;
  /** The share of each step that is left empty. */
  gap?: number;
  tone: Tone;
  look?: 'solid' | 'light' | 'outline';
}

export function Bars({
  heights,
  start = 0,
  step = 1,
  gap = 0.16,
  tone,
  look = 'solid',
}: BarsProps): ReactNode {
  const plot = usePlot();
  const { x, y, clip } = plot;
  const base = baselineOf(plot);
  const halfWidth = (step * (1 - gap)) / 2;
  let path = '';
  heights.forEach((height, i) => {
    const center = start + i * step;
    if (y(height) < base - 0.05)
      path += `M${px(x(center - halfWidth))} ${base}V${px(y(height))}H${px(x(center + halfWidth))}V${base}Z`;
  });
  return <path className={`bars ${look}`} data-tone={tone} clipPath={clip} d={path} />;
}

export type DotShape = 'circle' | 'ring' | 'diamond' | 'triangle' | 'cross';

export function dotPath(cx: number, cy: number, radius: number, shape: DotShape = 'circle'): string {
  const r = px(shape === 'diamond' || shape === 'triangle' ? radius * 1.3 : radius);
  const from = (dx: number, dy: number): string => `M${px(cx + dx)} ${px(cy + dy)}`;
  if (shape === 'diamond') return `${from(-r, 0)}l${r} ${-r} ${r} ${r} ${-r} ${r}Z`;
  if (shape === 'triangle') return `${from(-r, 0.7 * r)}h${2 * r}l${-r} ${-1.7 * r}Z`;
  if (shape === 'cross') return `${from(-r, -r)}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`;
  return `${from(-r, 0)}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}

interface DotsProps {
  points: readonly Point[];
  tone: Tone;
  shape?: DotShape;
  /** The radius, in units of the text size. */
  size?: number;
}

export function Dots({ points, tone, shape = 'circle', size = 0.28 }: DotsProps): ReactNode {
  const { x, y, box, em } = usePlot();
  let path = '';
  for (const point of points) {
    const [cx, cy] = [x(point[0]), y(point[1])];
    if (cx > box.left - 1 && cx < box.right + 1 && cy > box.top - 1 && cy < box.bottom + 1)
      path += dotPath(cx, cy, size * em, shape);
  }
  return <path className={`dots ${shape}`} data-tone={tone} d={path} />;
}

interface SegmentsProps {
  segments: readonly (readonly [from: Point, to: Point])[];
  tone: Tone;
  /** `band` is the thick bar that marks an interval. */
  weight?: 'faint' | 'thin' | 'heavy' | 'band';
  line?: 'solid' | 'dashed' | 'dotted';
}

/** Straight lines with no label: stems, error bars, intervals. */
export function Segments({ segments, tone, weight, line = 'solid' }: SegmentsProps): ReactNode {
  const { x, y, clip } = usePlot();
  const path = segments
    .map(([from, to]) => `M${px(x(from[0]))} ${px(y(from[1]))}L${px(x(to[0]))} ${px(y(to[1]))}`)
    .join('');
  return <path className={`line ${line} ${weight ?? ''}`} data-tone={tone} clipPath={clip} d={path} />;
}
