import { times } from '../../math/arrays';
import { density, type Distribution, type Interval } from '../../math/distributions/distribution';

// SVG paths for the front page.
// They are part of every first download, so they are written in short, whole, relative steps.

export type Point = readonly [x: number, y: number];

export const [WIDTH, HEIGHT] = [360, 160];
const MARGIN = 8;
const SAMPLES = 44;

function path(runs: readonly (readonly Point[])[], end: string): string {
  let [atX, atY] = [0, 0];
  const step = ([x, y]: Point): string => {
    const text = `${Math.round(x) - atX} ${Math.round(y) - atY}`;
    [atX, atY] = [Math.round(x), Math.round(y)];
    return text;
  };
  return runs.map((run) => `m${run.map(step).join(' ')}${end}`.replaceAll(' -', '-')).join('');
}

export function lines(...runs: (readonly Point[])[]): string {
  return path(runs, '');
}

/** Strokes of no length, which round caps turn into dots. */
export function dots(points: readonly Point[]): string {
  return path(
    points.map((point) => [point]),
    'h0',
  );
}

export function rectangle([left, top]: Point, [right, bottom]: Point): Point[] {
  return [
    [left, bottom],
    [left, top],
    [right, top],
    [right, bottom],
  ];
}

/** The places of a crowd that stands in rows. */
export function inRows(count: number, columns: number, [left, top]: Point, gap: number): Point[] {
  return times(count, (i) => [left + gap * (i % columns), top + gap * Math.floor(i / columns)]);
}

interface Frame {
  at: (x: number, y: number) => Point;
  graph: (f: (x: number) => number) => Point[];
  curve: (distribution: Distribution) => string;
  /** The curve, brought down to the axis at both ends. */
  area: (distribution: Distribution) => string;
  bars: (xs: readonly number[], width: number, heightAt: (x: number) => number) => string;
}

/** Axes that span a drawing: from `low` to `high` across, and from 0 to `top` upward. */
export function frame([low, high]: Interval, top: number): Frame {
  const at: Frame['at'] = (x, y) => [
    MARGIN + ((WIDTH - 2 * MARGIN) * (x - low)) / (high - low),
    HEIGHT - MARGIN - ((HEIGHT - 2 * MARGIN) * y) / top,
  ];
  const graph: Frame['graph'] = (f) =>
    times(SAMPLES, (i) => low + ((high - low) * i) / (SAMPLES - 1)).map((x) => at(x, f(x)));
  const densityGraph = (distribution: Distribution): Point[] => graph((x) => density(distribution, x));
  return {
    at,
    graph,
    curve: (distribution) => lines(densityGraph(distribution)),
    area: (distribution) => lines([at(low, 0), ...densityGraph(distribution), at(high, 0)]),
    bars: (xs, width, heightAt) =>
      lines(...xs.map((x) => rectangle(at(x - width / 2, heightAt(x)), at(x + width / 2, 0)))),
  };
}
