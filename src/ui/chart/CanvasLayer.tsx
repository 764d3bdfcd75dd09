import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { afterPaint } from '../afterPaint';
import { usePalette, type Palette } from '../tone';
import { useSurface } from './Drawing';
import type { Box } from './plot';

export type Paint = (context: CanvasRenderingContext2D, palette: Palette) => void;

interface CanvasLayerProps {
  /**
   * Draws in the drawing's own pixel coordinates.
   * It runs again when it is a new function, so keep it in `useCallback`.
   */
  paint: Paint;
  /** The part of the drawing that the canvas covers. */
  box: Box;
  /**
   * The canvas's own size in pixels, for an image that the browser stretches smoothly.
   * By default, the screen's resolution.
   */
  columns?: number;
  rows?: number;
  /**
   * Painting takes tens of milliseconds. It is then a task of its own, and the canvas is blank for a frame.
   */
  isSlow?: boolean;
}

const painters = new WeakMap<HTMLCanvasElement, (target: HTMLCanvasElement) => void>();

/**
 * A layer painted again with `scale` pixels to each of the page's, for export.
 * An image with cells of its own stays as it is.
 */
export function sharpCanvas(canvas: HTMLCanvasElement, scale: number): HTMLCanvasElement {
  const paintOn = painters.get(canvas);
  if (!paintOn) return canvas;
  const sharp = document.createElement('canvas');
  [sharp.width, sharp.height] = [canvas.clientWidth * scale, canvas.clientHeight * scale];
  paintOn(sharp);
  return sharp;
}

function clear(context: CanvasRenderingContext2D): void {
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  context.beginPath();
}

/** A canvas under a drawing's SVG marks, for what is too much for SVG. */
export function CanvasLayer({ paint, box, columns, rows, isSlow }: CanvasLayerProps): ReactNode {
  const surface = useSurface();
  const palette = usePalette();
  const canvas = useRef<HTMLCanvasElement>(null);
  const { left, top, right, bottom } = box;
  const [width, height] = [right - left, bottom - top];
  const across = columns ?? Math.max(1, Math.round(width * devicePixelRatio));
  const down = rows ?? Math.max(1, Math.round(height * devicePixelRatio));

  useLayoutEffect(() => {
    const paintOn = (target: HTMLCanvasElement): void => {
      const context = target.getContext('2d')!;
      clear(context);
      context.save();
      context.scale(target.width / width, target.height / height);
      context.translate(-left, -top);
      paint(context, palette);
      context.restore();
    };
    if (columns === undefined) painters.set(canvas.current!, paintOn);
    else painters.delete(canvas.current!);
    if (!isSlow) return paintOn(canvas.current!);
    clear(canvas.current!.getContext('2d')!);
    return afterPaint(() => paintOn(canvas.current!));
  }, [paint, palette, left, top, width, height, across, down, columns, isSlow]);

  return createPortal(
    <canvas ref={canvas} width={across} height={down} style={{ left, top, width, height }} />,
    surface.underlay,
  );
}
