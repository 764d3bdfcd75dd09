import { ticks } from 'd3-array';
import { useMemo, type ReactNode } from 'react';
import { clamp } from '../../math/arrays';
import { histogram } from '../../math/summaries/histogram';
import { niceRange, type Point } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import type { Curve, Tag } from '../../ui/chart/curve';
import { Curves } from '../../ui/chart/Curves';
import { Bars } from '../../ui/chart/marks';
import { usePlot } from '../../ui/chart/plot';
import { categoryTone } from '../../ui/tone';
import { useHeld } from '../../ui/useHeld';
import { Cloud } from './Cloud';
import { centerOf, densityOf, SINGLE, type ViewProps } from './view';
import { labelOf } from './wording';

/** The share of the density axis that hangs below zero, to hold the points. */
const STRIP = 0.13;
/** A histogram of fewer points says less than the points do. */
const MIN_FOR_BARS = 10;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** The height of point number `row` in the strip, from 0 to 1. Golden steps keep neighbors apart. */
export function stripShare(row: number): number {
  return 0.15 + 0.7 * ((0.5 + row * GOLDEN) % 1);
}

function Strip({ xs, shades }: { xs: Float64Array; shades: Uint16Array | null }): ReactNode {
  const [bottom] = usePlot().y.domain;
  const { length } = xs;
  const ys = useMemo(
    () => new Float64Array(length).map((_, row) => bottom * stripShare(row)),
    [length, bottom],
  );
  return <Cloud xs={xs} ys={ys} shades={shades} />;
}

/** One column: its histogram under the densities, and the points in a strip below. */
export function LineView({ picture, axes, ghost, curves, tags, avoid, children }: ViewProps): ReactNode {
  const { columns, plotted, names, gaussians, single, shades, isStale } = picture;
  const column = plotted[0]!;
  const xs = columns[column]!;
  const [low, high] = useHeld(axes[0]!.domain);
  const bars = useMemo(
    () =>
      histogram(
        xs.length < MIN_FOR_BARS ? new Float64Array() : xs,
        low,
        high,
        clamp(Math.round(2.2 * Math.sqrt(xs.length)), 8, 90),
      ),
    [xs, low, high],
  );

  // A collapsed component is a spike, which runs off the top.
  const peaks = [gaussians, ghost?.gaussians ?? []].flatMap((all) => {
    const sound = all.filter(({ flat }) => flat === 0);
    return sound.map(({ mean }) => densityOf(sound, column).f(mean[column]!));
  });
  const tallestBar = Math.max(...bars.densities);
  const tallest = Math.max(0, ...peaks);
  const top = niceRange(
    0,
    1.12 * (Math.max(tallest, Math.min(tallestBar, 2 * tallest || Infinity)) || 1),
    10,
  )[1];
  const alongStrip = [low, high].map((x): Point => [x, (-STRIP * top) / 2]);
  return (
    <Chart
      x={axes[0]!}
      y={{ domain: [-STRIP * top, top], ticks: ticks(0, top, 4), label: 'Density' }}
      isStale={isStale}
    >
      <Bars
        heights={bars.densities}
        start={low + bars.binWidth / 2}
        step={bars.binWidth}
        gap={0.08}
        tone="muted"
        look="light"
      />
      <Strip xs={xs} shades={shades} />
      <Curves
        curves={[
          single && { ...densityOf([single], column), ...SINGLE },
          ghost && { ...densityOf(ghost.gaussians, column), tone: 'ghost', label: ghost.label },
          ...curves,
          gaussians.length > 1 &&
            !names && {
              ...densityOf(gaussians, column),
              tone: 'ink',
              weight: 'heavy',
              label: 'Mixture',
            },
          ...gaussians.map((gaussian, k): Curve => ({
            ...densityOf([gaussian], column),
            tone: categoryTone(k),
            shade: { ranges: [[low, high]] },
          })),
        ]}
        tags={[
          ...tags,
          ...gaussians.map((gaussian, k): Tag => {
            const [mean, peak] = centerOf(gaussian, plotted);
            const height = gaussian.flat > 0 ? (0.92 - 0.08 * k) * top : peak;
            return { at: [mean, height], text: labelOf(gaussian, k, names), tone: categoryTone(k) };
          }),
        ]}
        avoid={avoid}
        avoidLines={[alongStrip]}
        avoidBars={bars}
      />
      {children}
    </Chart>
  );
}
