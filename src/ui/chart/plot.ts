import { createContext, use } from 'react';
import { clamp } from '../../math/arrays';
import { simplestBetween } from '../../math/simplest';
import type { Point, Scale } from './axis';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/**
 * What a mark inside a `Chart` needs. It is the same object for as long as the axes and the size stay put.
 */
export interface Plot {
  x: Scale;
  y: Scale;
  box: Box;
  em: number;
  /** For the `clipPath` attribute of anything that may run outside the box. */
  clip: string;
}

export const PlotContext = createContext<Plot | null>(null);

export function usePlot(): Plot {
  return use(PlotContext)!;
}

/** A generous estimate for bold chart text. Measuring would force a layout at each step of a drag. */
export function textWidth(text: string, em: number): number {
  return (text.length * 0.53 - (text.match(/[ .,:()il]/g)?.length ?? 0) * 0.23) * em;
}

/** A pixel coordinate for SVG: to a tenth, and finite however far off the chart the value is. */
export function px(pixel: number): number {
  return Math.round(clamp(pixel, -1e5, 1e5) * 10) / 10 || 0;
}

/** The pixel that bars and tints stand on: zero, or the edge of the chart that is nearest to it. */
export function baselineOf({ y, box }: Plot): number {
  return px(clamp(y(0), box.top, box.bottom));
}

export function pathThrough(pixels: readonly Point[]): string {
  let path = '';
  for (const [x, y] of pixels) path += `${path ? 'L' : 'M'}${px(x)} ${px(y)}`;
  return path;
}

/** The roundest value within half a pixel, and inside the axis. */
export function valueAtPixel(scale: Scale, pixel: number): number {
  const [a, b] = [scale.invert(pixel - 0.5), scale.invert(pixel + 0.5)];
  const [low, high] = scale.domain;
  return simplestBetween(clamp(Math.min(a, b), low, high), clamp(Math.max(a, b), low, high));
}

export function pixelOf(event: { clientX: number; clientY: number }, svg: SVGSVGElement): Point {
  const { left, top } = svg.getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}
