import { clamp, times } from '../../math/arrays';
import type { Point } from './axis';
import type { Plot } from './plot';

const FIRST_STEP_PX = 24;
const TOLERANCE_PX = 0.15;
const MAX_HALVINGS = 8;

/**
 * A function as pixels from left to right. Each span is halved until it is straight to within a fraction of a
 * pixel. `focus` lists places that must be sampled, such as a peak too narrow to be found by looking.
 */
export function sampleCurve(
  f: (x: number) => number,
  { x, y, box }: Plot,
  focus: readonly number[] = [],
): Point[] {
  const height = box.bottom - box.top;
  // An infinite density runs off the top of the chart.
  const at = (pixel: number, value = x.invert(pixel)): Point => {
    const level = y(f(value));
    return [
      pixel,
      Number.isNaN(level) ? box.bottom + height : clamp(level, box.top - height, box.bottom + height),
    ];
  };
  const steps = Math.ceil((box.right - box.left) / FIRST_STEP_PX);
  const [low, high] = x.domain;
  const coarse = [
    ...times(steps - 1, (i) => at(box.left + ((i + 1) * (box.right - box.left)) / steps)),
    ...[low, ...focus.filter((value) => value > low && value < high), high].map((value) =>
      at(x(value), value),
    ),
  ].sort((a, b) => a[0] - b[0]);

  const pixels = [coarse[0]!];
  const refine = (from: Point, to: Point, halvings: number): void => {
    const middle = at((from[0] + to[0]) / 2);
    const run = to[0] - from[0];
    const distanceFromChord =
      (Math.abs(middle[1] - (from[1] + to[1]) / 2) * run) / Math.hypot(run, to[1] - from[1]);
    if (halvings < MAX_HALVINGS && distanceFromChord > TOLERANCE_PX) {
      refine(from, middle, halvings + 1);
      refine(middle, to, halvings + 1);
    } else if (distanceFromChord > TOLERANCE_PX / 4) pixels.push(middle, to);
    else pixels.push(to);
  };
  for (let i = 1; i < coarse.length; i++) refine(coarse[i - 1]!, coarse[i]!, 0);
  return pixels;
}

/** The places to sample around a bell-shaped peak. */
export function aroundPeak(center: number, sd: number): number[] {
  return [-6, -4, -2.5, -1.5, -0.7, 0, 0.7, 1.5, 2.5, 4, 6].map((z) => center + z * sd);
}
