import type { Tone } from '../tone';
import type { Point, Range } from './axis';
import { px, type Plot } from './plot';
import { sampleCurve } from './sampleCurve';

interface Stroke {
  tone: Tone;
  /**
   * Stands beside the curve, clear of the other curves and labels.
   * If there is no room, what follows a colon is left out.
   */
  label?: string;
  /** Stands in for the label where there is no room, if that is not just the part before a colon. */
  brief?: string;
  /** Overrides the tone's own pattern. */
  line?: 'solid' | 'dashed' | 'dotted';
  weight?: 'faint' | 'thin' | 'heavy';
}

/** Ranges of x to tint under a curve. With a text they are an interval, and get a bar along the foot too. */
export interface Shade {
  ranges: readonly Range[];
  text?: string;
  /** Stands in for the text where the first range is too narrow for it. */
  brief?: string;
}

export interface FunctionCurve extends Stroke {
  f: (x: number) => number;
  /** Places that must be sampled; see `aroundPeak`. */
  focus?: readonly number[];
  shade?: Shade;
  /** The x that the label should stand near. By default, near the highest point. */
  labelNear?: number;
}

/** A path through points: an ellipse, a trace, or with two points a rule. */
export interface PathCurve extends Stroke {
  points: readonly Point[];
  isFilled?: boolean;
}

/** A vertical or horizontal line across the whole chart. */
export type RuleCurve = Stroke & ({ atX: number } | { atY: number });

export type Curve = FunctionCurve | PathCurve | RuleCurve;

/** Words beside a point, such as a handle. */
export interface Tag {
  at: Point;
  text: string;
  /** Stands in for the text where that would cover something. */
  brief?: string;
  tone: Tone;
  /** Names no point, and so stands on its place if there is room. */
  isCentered?: boolean;
}

export interface DrawnCurve {
  curve: Curve;
  pixels: readonly Point[];
}

export function pixelsOf(curve: Curve, plot: Plot): Point[] {
  const { x, y, box } = plot;
  if ('f' in curve)
    return sampleCurve(curve.f, plot, [...(curve.focus ?? []), ...(curve.shade?.ranges.flat() ?? [])]);
  if ('points' in curve) return curve.points.map((point) => [px(x(point[0])), px(y(point[1]))]);
  return [0, 0.07, 0.15, 0.3, 0.5, 0.7, 1].map((share) =>
    'atX' in curve
      ? [px(x(curve.atX)), box.top + share * (box.bottom - box.top)]
      : [box.right - share * (box.right - box.left), px(y(curve.atY))],
  );
}
