import type { ReactNode } from 'react';
import type { Tone } from '../tone';
import type { Point, Range } from './axis';
import { Hover } from './Hover';
import { placeLabels, type LabelRequest } from './placeLabels';
import { baselineOf, pathThrough, px, usePlot, type Box, type Plot } from './plot';
import { sampleCurve } from './sampleCurve';

interface Stroke {
  tone: Tone;
  /** Stands beside the curve, clear of the other curves and labels. */
  label?: string;
  /** Overrides the tone's own pattern. */
  line?: 'solid' | 'dashed' | 'dotted';
  weight?: 'faint' | 'thin' | 'heavy';
}

export interface FunctionCurve extends Stroke {
  f: (x: number) => number;
  /** Places that must be sampled; see `aroundPeak`. */
  focus?: readonly number[];
  /** Ranges of x to tint under the curve. */
  shade?: readonly Range[];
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
  tone: Tone;
  /** Stands on the point if there is room, as inside a shaded region. */
  isCentered?: boolean;
}

function pixelsOf(curve: Curve, plot: Plot): Point[] {
  const { x, y, box } = plot;
  if ('f' in curve)
    return sampleCurve(curve.f, plot, [...(curve.focus ?? []), ...(curve.shade?.flat() ?? [])]);
  if ('points' in curve) return curve.points.map((point) => [px(x(point[0])), px(y(point[1]))]);
  return [0, 0.07, 0.15, 0.3, 0.5, 0.7, 1].map((share) =>
    'atX' in curve
      ? [px(x(curve.atX)), box.top + share * (box.bottom - box.top)]
      : [box.right - share * (box.right - box.left), px(y(curve.atY))],
  );
}

function isInside([x, y]: Point, box: Box): boolean {
  return x >= box.left - 1 && x <= box.right + 1 && y >= box.top - 1 && y <= box.bottom + 1;
}

function anchorsOf(curve: Curve, pixels: readonly Point[], { x, box, em }: Plot): Point[] {
  const visible = pixels.filter((pixel) => isInside(pixel, box));
  const near = 'f' in curve && curve.labelNear !== undefined ? x(curve.labelNear) : null;
  if (near !== null) visible.sort((a, b) => Math.abs(a[0] - near) - Math.abs(b[0] - near));
  else if ('f' in curve || 'points' in curve) visible.sort((a, b) => a[1] - b[1]);
  const spaced: Point[] = [];
  for (const pixel of visible) {
    if (
      spaced.length < 14 &&
      spaced.every(([ax, ay]) => Math.abs(ax - pixel[0]) + Math.abs(ay - pixel[1]) > 1.8 * em)
    )
      spaced.push(pixel);
  }
  return spaced;
}

function shadePath(ranges: readonly Range[], pixels: readonly Point[], plot: Plot): string {
  const { x } = plot;
  const under = ([low, high]: Range): string => {
    const inside = pixels.filter(([pixel]) => pixel >= x(low) && pixel <= x(high));
    return inside.length > 0 ? `${pathThrough(inside)}V${baselineOf(plot)}H${px(inside[0]![0])}Z` : '';
  };
  return ranges.map(under).join('');
}

interface CurvesProps {
  /** Drawn in order; the last one's label has first choice of place. Falsy entries are skipped. */
  curves: readonly (Curve | false | null | undefined)[];
  tags?: readonly (Tag | false | null | undefined)[];
  /** Points that labels must keep clear of, such as handles. */
  avoid?: readonly Point[];
}

/** All of a chart's lines and labels. They go through one component so that no label collides with another or with a line. */
export function Curves({ curves, tags = [], avoid = [] }: CurvesProps): ReactNode {
  const plot = usePlot();
  const { x, y, box, em, clip } = plot;
  const drawn = curves.flatMap((curve, key) =>
    curve ? [{ key, curve, pixels: pixelsOf(curve, plot) }] : [],
  );
  const toPixel = (point: Point): Point => [x(point[0]), y(point[1])];
  const requests: LabelRequest[] = [
    ...tags.flatMap((tag) =>
      tag && isInside(toPixel(tag.at), box) ? [{ ...tag, anchors: [toPixel(tag.at)], gap: 0.9 }] : [],
    ),
    ...drawn
      .flatMap(({ curve, pixels }) =>
        curve.label ? [{ text: curve.label, tone: curve.tone, anchors: anchorsOf(curve, pixels, plot) }] : [],
      )
      .reverse(),
  ];
  const obstacles = [
    ...drawn.filter(({ curve }) => curve.weight !== 'faint').map(({ pixels }) => pixels),
    ...avoid.map(toPixel).map(([cx, cy]): Point[] => [
      [cx - em / 2, cy],
      [cx, cy - em / 2],
      [cx + em / 2, cy],
      [cx, cy + em / 2],
    ]),
  ];

  return (
    <>
      <g clipPath={clip} className="inert">
        {drawn.map(({ key, curve, pixels }) => (
          <g key={key} data-tone={curve.tone}>
            {'f' in curve && curve.shade && (
              <path className="tint" d={shadePath(curve.shade, pixels, plot)} />
            )}
            {'points' in curve && curve.isFilled && <path className="tint" d={pathThrough(pixels)} />}
            <path className={`line ${curve.line ?? ''} ${curve.weight ?? ''}`} d={pathThrough(pixels)} />
          </g>
        ))}
      </g>
      {placeLabels(requests, obstacles, box, em).map(({ text, tone, at }, index) => (
        <text
          key={index}
          className="label"
          data-tone={tone}
          x={px(at[0])}
          y={px(at[1] + 0.33 * em)}
          textAnchor="middle"
        >
          {text}
        </text>
      ))}
      <Hover
        curves={drawn.flatMap(({ curve }) => ('f' in curve && curve.weight !== 'faint' ? [curve] : []))}
      />
    </>
  );
}
