import { useEffect, useState, type ReactNode } from 'react';
import { clamp } from '../../math/arrays';
import type { Tone } from '../tone';
import type { Point } from './axis';
import { useSurface } from './Drawing';
import { pixelOf, px, textWidth, usePlot, valueAtPixel } from './plot';

/** Where the pointer rests on the drawing, in pixels. It is null during a drag and outside. */
export function usePointer(): Point | null {
  const { svg } = useSurface();
  const [pointer, setPointer] = useState<Point | null>(null);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    svg.addEventListener('pointermove', (event) => setPointer(event.buttons ? null : pixelOf(event, svg)), {
      signal,
    });
    svg.addEventListener('pointerleave', () => setPointer(null), { signal });
    return () => listening.abort();
  }, [svg]);
  return pointer;
}

/** A value written beside the pixel that it belongs to. */
export function Reading({ at: [cx, cy], text, tone }: { at: Point; text: string; tone: Tone }): ReactNode {
  const { width, em } = useSurface();
  const half = textWidth(text, em) / 2 + 0.4 * em;
  const x = clamp(cx, half, width - half);
  const y = cy > 2.4 * em ? cy - 2.1 * em : cy + 0.7 * em;
  return (
    <g className="reading" data-tone={tone} aria-hidden="true">
      <circle cx={px(cx)} cy={px(cy)} r={0.28 * em} />
      <rect x={px(x - half)} y={px(y)} width={2 * half} height={1.5 * em} rx={4} />
      <text x={px(x)} y={px(y + 1.08 * em)} textAnchor="middle">
        {text}
      </text>
    </g>
  );
}

/** Reads off the curve nearest to the pointer. */
export function Hover({
  curves,
}: {
  curves: readonly { f: (x: number) => number; tone: Tone }[];
}): ReactNode {
  const { x, y, box, em } = usePlot();
  const pointer = usePointer();
  if (!pointer || pointer[0] < box.left || pointer[0] > box.right) return null;
  const at = valueAtPixel(x, pointer[0]);
  const [nearest] = curves
    .map(({ f, tone }) => ({ tone, value: f(at), distance: Math.abs(y(f(at)) - pointer[1]) }))
    .filter(
      ({ value, distance }) => distance < 3 * em && y(value) >= box.top - 1 && y(value) <= box.bottom + 1,
    )
    .sort((a, b) => a.distance - b.distance);
  if (!nearest) return null;
  return (
    <Reading
      at={[x(at), y(nearest.value)]}
      text={`${y.format(nearest.value)} at ${x.format(at)}`}
      tone={nearest.tone}
    />
  );
}
