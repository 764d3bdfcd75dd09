import { tickStep } from 'd3-array';
import { memo, useCallback, useLayoutEffect, useRef, type ReactNode } from 'react';
import { clamp } from '../../math/arrays';
import { histogram, type Histogram } from '../../math/summaries/histogram';
import { memoByObject } from '../../math/memo';
import { momentsOf } from '../../math/summaries/moments';
import { columnOf, type Data } from '../../scenario/data';
import { withoutPoint, withPointMoved, withPoints } from '../../scenario/points';
import { short } from '../format';
import type { Tone } from '../tone';
import type { Point } from './axis';
import { Curves, type CurvesProps } from './Curves';
import { ClickArea, Handle } from './Handle';
import { Bars, Dots } from './marks';
import { px, usePlot, type Plot } from './plot';

/** More handles than this would bury each other, and be a long way to tab through. */
export const MAX_HANDLES = 60;

export function editingHint(points: number): string {
  return points > MAX_HANDLES
    ? 'Too many points to drag. Taller ticks along the foot hold more of them.'
    : 'Click adds a point; double-click deletes one.';
}

/** The level of each dot in a dot plot: the lowest at which it covers no other. */
function stackLevels(pixels: readonly number[], width: number): number[] {
  const levels = pixels.map(() => 0);
  const lastOnLevel: number[] = [];
  for (const [index, pixel] of [...pixels.entries()].sort((a, b) => a[1] - b[1])) {
    const free = lastOnLevel.findIndex((last) => pixel - last >= width);
    const level = free < 0 ? lastOnLevel.length : free;
    levels[index] = level;
    lastOnLevel[level] = pixel;
  }
  return levels;
}

interface Placed {
  index: number;
  value: number;
  pixel: Point;
}

/** The points that are in view, stacked along the foot of the chart. */
function stacked(data: Data, { x, box, em }: Plot): Placed[] {
  const [low, high] = x.domain;
  const inView = [...columnOf(data).entries()].filter(([, value]) => value >= low && value <= high);
  const pixels = inView.map(([, value]) => x(value));
  const levels = stackLevels(pixels, 0.7 * em);
  const rise = Math.min(0.9 * em, (0.6 * (box.bottom - box.top)) / Math.max(1, ...levels));
  return inView.map(([index, value], i) => ({
    index,
    value,
    pixel: [pixels[i]!, box.bottom - levels[i]! * rise],
  }));
}

/** `Curves` whose labels keep off the handles that `DataPoints` draws. */
export function CurvesOverData({ data, avoid = [], ...props }: CurvesProps & { data: Data }): ReactNode {
  const plot = usePlot();
  const placed = columnOf(data).length <= MAX_HANDLES ? stacked(data, plot) : [];
  const handles = placed.map(({ value, pixel }): Point => [value, plot.y.invert(pixel[1])]);
  return <Curves {...props} avoid={[...avoid, ...handles]} />;
}

type Edit = (change: (data: Data) => Data) => void;

const DataPoint = memo(function DataPoint(props: {
  index: number;
  value: number;
  height: number;
  hitRadius: number;
  tone: Tone;
  edit: Edit;
}): ReactNode {
  const { index, value, height, hitRadius, tone, edit } = props;
  return (
    <Handle
      at={[value, height]}
      along="x"
      isPoint
      hitRadius={hitRadius}
      tone={tone}
      label={`Point ${index + 1}`}
      valueText={short(value, 15)}
      onMove={([to]) => edit((data) => withPointMoved(data, index, to))}
      onDelete={() => edit((data) => withoutPoint(data, index))}
    />
  );
});

interface DataPointsProps {
  data: Data;
  /** A panel's `set`. */
  set: (patch: { data: Data }) => void;
  /** Points from this index on are grayed, as not yet counted. */
  counted?: number;
  /** The figure draws a stem up from each point. */
  hasStems?: boolean;
}

/** More stems than this would leave no room between them to click in. */
const MAX_STEMS = 20;
const STEM_WIDTH_PX = 7;

/** A stem is part of its point: a double click deletes it, and a click adds nothing. */
function Stems({ placed, edit }: { placed: readonly Placed[]; edit: Edit }): ReactNode {
  const { box } = usePlot();
  // A double click on an empty place adds a point, whose new stem gets the second click.
  const firstClicked = useRef<number>(null);
  return placed.map(({ index, pixel }) => (
    <rect
      key={index}
      className="hit-area stem"
      x={px(pixel[0] - STEM_WIDTH_PX / 2)}
      y={box.top}
      width={STEM_WIDTH_PX}
      height={box.bottom - box.top}
      fill="transparent"
      onClick={({ detail }) => {
        if (detail === 2 && firstClicked.current === index) edit((data) => withoutPoint(data, index));
        firstClicked.current = detail === 1 ? index : null;
      }}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && (firstClicked.current = null)}
    />
  ));
}

function Handles({ data, set, counted = Infinity, hasStems }: DataPointsProps): ReactNode {
  const plot = usePlot();
  // One `edit` for good, so that a drag renders only the point that moves.
  const latest = useRef(data);
  useLayoutEffect(() => void (latest.current = data), [data]);
  const edit = useCallback<Edit>((change) => set({ data: change(latest.current) }), [set]);

  const placed = stacked(data, plot);
  // A point's hit area stops short of its nearest neighbor's disc, so that a press takes the point under it.
  const hitRadiusOf = (own: Point): number => {
    const gaps = placed.map(({ pixel }) =>
      pixel === own ? Infinity : Math.hypot(pixel[0] - own[0], pixel[1] - own[1]),
    );
    return clamp(Math.min(...gaps) / plot.em - 0.4, 0.4, 1);
  };
  return (
    <>
      <ClickArea onClick={([at]) => set({ data: withPoints(data, [at]) })} />
      {hasStems && placed.length <= MAX_STEMS && <Stems placed={placed} edit={edit} />}
      {placed.map(({ index, value, pixel }) => (
        <DataPoint
          key={index}
          index={index}
          value={value}
          height={plot.y.invert(pixel[1])}
          hitRadius={hitRadiusOf(pixel)}
          tone={index < counted ? 'data' : 'muted'}
          edit={edit}
        />
      ))}
    </>
  );
}

const RUG_CELL_PX = 2;

/** A tick for each place along the axis that holds values, taller where it holds more, so that ties show. */
const Rug = memo(function Rug({ values, tone }: { values: Float64Array; tone: Tone }): ReactNode {
  const { x, box, em } = usePlot();
  const { densities } = histogram(values, ...x.domain, Math.ceil((box.right - box.left) / RUG_CELL_PX));
  const [most, cell] = [Math.max(...densities), (box.right - box.left) / densities.length];
  const ticks = densities.map((density, i) =>
    density > 0
      ? `M${px(box.left + (i + 0.5) * cell)} ${box.bottom}v${px(-em * (0.3 + 0.9 * (density / most)))}`
      : '',
  );
  return <path className="line solid thin" data-tone={tone} d={ticks.join('')} />;
});

/**
 * One column of data along the foot of a chart:
 * stacked points to add, drag and delete, or a rug where there are too many.
 */
export const DataPoints = memo(function DataPoints(props: DataPointsProps): ReactNode {
  const values = columnOf(props.data);
  const { counted = values.length } = props;
  if (values.length <= MAX_HANDLES) return <Handles {...props} />;
  const first = counted <= MAX_HANDLES ? values.subarray(0, counted) : [];
  return (
    <>
      <Rug values={values} tone={counted < values.length ? 'muted' : 'data'} />
      <Dots points={Array.from(first, (value) => [value, 0])} tone="data" />
    </>
  );
});

/**
 * Null while the points are few enough to show one by one, or all equal.
 * Bins have round edges, so rounded values fill them evenly.
 */
export const dataHistogram = memoByObject((values: Float64Array): Histogram | null => {
  const { n, min, max } = momentsOf(values);
  if (n <= MAX_HANDLES || max - min < 1e-200) return null;
  const width = tickStep(min, max, clamp(Math.sqrt(n), 8, 50));
  // A value on an edge belongs to the bin above it, whichever way its last digit was rounded.
  const low = Math.min(min, (Math.floor(min / width) - 1e-6) * width);
  const bins = Math.floor((max - low) / width) + 1;
  return histogram(values, low, low + bins * width, bins);
});

/** The data on the scale of a density. */
export const DataHistogram = memo(function DataHistogram({ values }: { values: Float64Array }): ReactNode {
  const bars = dataHistogram(values);
  return (
    bars && (
      <Bars
        heights={bars.densities}
        start={bars.low + bars.binWidth / 2}
        step={bars.binWidth}
        gap={0.04}
        tone="data"
        look="light"
      />
    )
  );
});
