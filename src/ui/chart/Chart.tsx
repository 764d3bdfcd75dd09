import { useId, useMemo, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useHeld } from '../useHeld';
import { useStable } from '../useStable';
import { Axes, type AxesProps } from './Axes';
import { makeScale, padded, ticksOf, type Axis, type Range } from './axis';
import { Drawing, useSurface, type Surface } from './Drawing';
import { fitted } from './names';
import { PlotContext, textWidth, type Box, type Plot } from './plot';

interface ChartProps {
  x: Axis;
  y: Axis;
  /** Widens one domain until a unit is equally long on both axes, so that angles are true. */
  equalScales?: boolean;
  /** Its share of the figure's height, where a figure stacks several. */
  grow?: number;
  /** Takes roomy margins, so that it lines up with another chart on the same x axis. */
  isAligned?: boolean;
  /** Dims a picture that a worker is about to replace. */
  isStale?: boolean;
  /** Marks, which draw in order. They read the scales with `usePlot`. */
  children: ReactNode;
}

function widened(axis: Axis, factor: number): Axis {
  return factor > 1 ? { ...axis, domain: padded(axis.domain, (factor - 1) / 2) } : axis;
}

function layOut(
  wantedX: Axis,
  wantedY: Axis,
  isEqual: boolean,
  isAligned: boolean,
  { width, height, em }: Surface,
): AxesProps & { x: Axis; y: Axis } {
  const top = (wantedY.label ? 2.1 : 0.7) * em;
  const bottom = Math.max(
    top + 1,
    height - ((wantedX.ticks?.length === 0 ? 0.4 : 1.7) + (wantedX.label ? 1.4 : 0)) * em,
  );
  const span = ([low, high]: Range): number => high - low;
  const within = (left: number, right: number): ReturnType<typeof layOut> => {
    const box: Box = {
      left: Math.round(left),
      top: Math.round(top),
      right: Math.round(Math.max(left + 1, right)),
      bottom: Math.round(bottom),
    };
    const [across, up] = [box.right - box.left, box.bottom - box.top];
    const excess = isEqual ? span(wantedY.domain) / up / (span(wantedX.domain) / across) : 1;
    const [x, y] = [widened(wantedX, excess), widened(wantedY, 1 / excess)];
    const xTicks = ticksOf(x, across, (text) => textWidth(text, em) + 1.2 * em);
    return { width, height, em, box, x, y, xTicks, yTicks: ticksOf(y, up, () => 2.2 * em) };
  };
  // The margins depend on the tick labels, and those on the margins, so a first guess is refined once.
  const { xTicks, yTicks, box } = within(2.6 * em, width - 0.8 * em);
  const overhang = (tick: AxesProps['xTicks'][number] | undefined, end: number): number =>
    tick ? textWidth(tick.text, em) / 2 - Math.abs(end - tick.at) * (box.right - box.left) * 0.8 : 0;
  const labelsWidth = Math.max(
    (isAligned ? 3.6 : yTicks.length > 0 ? 2.4 : 0.8) * em,
    ...yTicks.map(({ text }) => textWidth(text, em) + 0.8 * em),
  );
  return within(
    Math.max(labelsWidth, overhang(xTicks[0], 0)),
    width - Math.max((isAligned ? 1.6 : 0.8) * em, overhang(xTicks.at(-1), 1)),
  );
}

function Frame({
  x: wantedX,
  y: wantedY,
  equalScales = false,
  isAligned = false,
  children,
}: ChartProps): ReactNode {
  const surface = useSurface();
  const clipId = useId();
  // JSON leaves out a `format` function, so its work on the domain stands in for it.
  const wanted = useStable(
    useHeld({
      x: wantedX,
      y: wantedY,
      sample: [wantedX, wantedY].map((axis) => axis.format?.(axis.ticks?.[0] ?? axis.domain[0])),
    }),
  );

  const { plot, frame } = useMemo(() => {
    const { x, y, ...layout } = layOut(wanted.x, wanted.y, equalScales, isAligned, surface);
    const { left, top, right, bottom } = layout.box;
    const { em, underlay, width, height } = surface;
    return {
      plot: {
        x: makeScale(x, [left, right]),
        y: makeScale(y, [bottom, top]),
        box: layout.box,
        em,
        clip: `url(#${clipId})`,
      } satisfies Plot,
      // `fitted` allows for bold text, and titles are lighter.
      frame: (
        <>
          {createPortal(<Axes {...layout} />, underlay)}
          <clipPath id={clipId}>
            <rect x={left - 2} y={top - 2} width={right - left + 4} height={bottom - top + 4} />
          </clipPath>
          <text className="axis-label" x={0} y={em}>
            {y.label && fitted(y.label, width, 0.9 * em)}
          </text>
          <text className="axis-label" x={(left + right) / 2} y={height - 0.35 * em} textAnchor="middle">
            {x.label && fitted(x.label, Math.min(left + right, 2 * width - left - right), 0.9 * em)}
          </text>
        </>
      ),
    };
  }, [wanted, equalScales, isAligned, surface, clipId]);

  return (
    <PlotContext value={plot}>
      {frame}
      {children}
    </PlotContext>
  );
}

/** Axes, a grid and marks. It fills its `Figure`, and its axes hold still during a drag. */
export function Chart(props: ChartProps): ReactNode {
  return (
    <Drawing grow={props.grow} isStale={props.isStale}>
      <Frame {...props} />
    </Drawing>
  );
}
