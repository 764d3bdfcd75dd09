import { Fragment, useLayoutEffect, useRef, type ReactNode } from 'react';
import { clamp, sum } from '../../math/arrays';
import type { Histogram } from '../../math/summaries/histogram';
import { useIsDragging } from '../controls/gestures';
import type { Point } from './axis';
import { carryLabels } from './carryLabels';
import type { DrawnCurve, Tag } from './curve';
import { Occupancy } from './occupancy';
import { placeLabels, type LabelRequest, type PlacedLabel } from './placeLabels';
import { baselineOf, pathThrough, px, textWidth, usePlot, type Box, type Plot } from './plot';

/** Other marks of the chart, which labels keep off. */
export interface Obstacles {
  /** Handles and markers. */
  avoid?: readonly Point[];
  avoidLines?: readonly (readonly Point[])[];
  avoidBars?: Histogram | null;
  /** Any number of data points. */
  avoidCloud?: readonly [xs: Float64Array, ys: Float64Array];
}

const MAX_ANCHORS = 14;
/** So many points show where a larger cloud lies. */
const MAX_SPECKS = 1500;

function isInside([x, y]: Point, box: Box): boolean {
  return x >= box.left - 1 && x <= box.right + 1 && y >= box.top - 1 && y <= box.bottom + 1;
}

/** Places along a curve: close together near the best one, and ever sparser away from it. */
function anchorsOf({ curve, pixels }: DrawnCurve, { x, box, em }: Plot): Point[] {
  const inside = pixels.filter((pixel) => isInside(pixel, box));
  // Along the foot of a chart every density looks the same.
  const raised = inside.filter((pixel) => pixel[1] < box.bottom - em);
  const visible = raised.length > 0 ? raised : inside;
  const near = 'f' in curve && curve.labelNear !== undefined ? x(curve.labelNear) : null;
  if (near !== null) visible.sort((a, b) => Math.abs(a[0] - near) - Math.abs(b[0] - near));
  else if ('f' in curve || 'points' in curve) visible.sort((a, b) => a[1] - b[1]);
  const spaced: Point[] = [];
  for (const pixel of visible) {
    const apart = (1.6 + 0.35 * spaced.length) * em;
    if (spaced.every(([ax, ay]) => Math.abs(ax - pixel[0]) + Math.abs(ay - pixel[1]) > apart))
      spaced.push(pixel);
    if (spaced.length === MAX_ANCHORS) break;
  }
  return spaced;
}

/**
 * An upright line's label keeps to the side away from a close neighbor,
 * or the two would be read in the wrong order.
 */
function sideOf({ curve }: DrawnCurve, all: readonly DrawnCurve[], { x, box, em }: Plot): number {
  if (!('atX' in curve)) return 0;
  const [own, width] = [x(curve.atX), textWidth(curve.label!, em) + em];
  const side = Math.sign(
    sum(
      all.map(({ curve: other }) =>
        'atX' in other && other.label && Math.abs(x(other.atX) - own) < width
          ? Math.sign(curve.atX - other.atX)
          : 0,
      ),
    ),
  );
  return isInside([own + side * width, box.top], box) ? side : 0;
}

function curveRequests(drawn: DrawnCurve, all: readonly DrawnCurve[], plot: Plot): LabelRequest[] {
  const { label: text, brief, tone } = drawn.curve;
  if (!text) return [];
  const side = sideOf(drawn, all, plot);
  return [
    {
      text,
      brief: brief ?? text.split(': ')[0],
      tone,
      side,
      anchors: () => anchorsOf(drawn, plot),
      subject: drawn.pixels,
    },
  ];
}

/** An interval's text stands in the middle of its first range, as low as there is room. */
function shadeRequests({ curve }: DrawnCurve, plot: Plot): LabelRequest[] {
  if (!('f' in curve) || !curve.shade?.text) return [];
  const { x, y, em } = plot;
  const { ranges, text, brief = text } = curve.shade;
  const [from, to] = (ranges[0] ?? x.domain).map((end) => x(clamp(end, ...x.domain))) as [number, number];
  const [middle, base] = [(from + to) / 2, baselineOf(plot)];
  const ceiling = y(curve.f(x.invert(middle)));
  const anchors = [1.4, 2.2, 3, 3.8, 4.6, 5.4]
    .map((height): Point => [middle, base - height * em])
    .filter((anchor, index) => index === 0 || anchor[1] > ceiling);
  const fits = textWidth(text, em) + em < to - from;
  return [
    {
      text: fits ? text : brief,
      brief,
      tone: curve.tone,
      anchors: () => anchors,
      isCentered: true,
      subject: anchors,
    },
  ];
}

function tagRequests(tag: Tag, { x, y, box }: Plot): LabelRequest[] {
  const anchors: Point[] = [[x(tag.at[0]), y(tag.at[1])]];
  return isInside(anchors[0]!, box)
    ? [{ ...tag, anchors: () => anchors, gap: 0.8, subject: tag.isCentered ? [] : anchors }]
    : [];
}

function occupancyOf(
  drawn: readonly DrawnCurve[],
  { avoid = [], avoidLines = [], avoidBars, avoidCloud }: Obstacles,
  { x, y, box, em }: Plot,
): Occupancy {
  const occupancy = new Occupancy(box);
  const toPixel = (point: Point): Point => [x(point[0]), y(point[1])];
  avoidBars?.densities.forEach((density, bin) => {
    const [from, to] = [bin, bin + 1].map((edge) => x(avoidBars.low + edge * avoidBars.binWidth)) as [
      number,
      number,
    ];
    occupancy.addArea([
      [from, y(0)],
      [from, y(density)],
      [to, y(density)],
      [to, y(0)],
    ]);
  });
  // A label inside a named shape would be read as that shape's.
  for (const { curve, pixels } of drawn)
    if ('points' in curve && curve.isFilled && curve.label) occupancy.addArea(pixels);
  for (const { curve, pixels } of drawn) if (curve.weight !== 'faint') occupancy.addLine(pixels);
  for (const line of avoidLines) occupancy.addLine(line.map(toPixel));
  for (const point of avoid) occupancy.reserve(toPixel(point), [0.4 * em, 0.4 * em]);
  const [xs, ys] = avoidCloud ?? [[], []];
  const stride = Math.ceil(xs.length / MAX_SPECKS);
  for (let i = 0; i < xs.length; i += stride) occupancy.addSpeck(x(xs[i]!), y(ys[i]!));
  return occupancy;
}

/** Labels are placed afresh, except in a drag, where they are carried along for as long as that will do. */
function usePlacement(requests: readonly LabelRequest[], occupancy: () => Occupancy): PlacedLabel[] {
  const { box, em } = usePlot();
  const isDragging = useIsDragging();
  const earlier = useRef<(PlacedLabel | null)[]>([]);
  // oxlint-disable-next-line react/refs -- As state, each fresh placement would cost a second render.
  const carried = isDragging && carryLabels(earlier.current, requests, box, em);
  const placed = carried || (requests.length > 0 ? placeLabels(requests, occupancy(), em) : []);
  useLayoutEffect(() => {
    if (!carried) earlier.current = placed;
  });
  return placed.filter((label) => label !== null);
}

/**
 * All the words inside a chart.
 * Tags choose their places first, then intervals, then curves from the last to the first.
 */
export function Labels({
  drawn,
  tags,
  ...obstacles
}: Obstacles & { drawn: readonly DrawnCurve[]; tags: readonly Tag[] }): ReactNode {
  const plot = usePlot();
  const requests = [
    ...tags.flatMap((tag) => tagRequests(tag, plot)),
    ...drawn.flatMap((one) => shadeRequests(one, plot)),
    ...drawn.flatMap((one) => curveRequests(one, drawn, plot)).reverse(),
  ];
  const placed = usePlacement(requests, () => occupancyOf(drawn, obstacles, plot));
  return placed.map(({ text, tone, at, leader }, index) => (
    <Fragment key={index}>
      {leader && <path className="leader" data-tone={tone} d={pathThrough(leader)} clipPath={plot.clip} />}
      <text
        className="label"
        data-tone={tone}
        x={px(at[0])}
        y={px(at[1] + 0.33 * plot.em)}
        textAnchor="middle"
      >
        {text}
      </text>
    </Fragment>
  ));
}
