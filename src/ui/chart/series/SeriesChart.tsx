import { useMemo, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { onDemand } from '../../onDemand';
import { useHeld } from '../../useHeld';
import { useStable } from '../../useStable';
import type { Axis } from '../axis';
import { Chart } from '../Chart';
import { Curves, type CurvesProps } from '../Curves';
import { useSurface } from '../Drawing';
import type { SeriesLayerProps } from './SeriesLayer';
import type { Series } from './series';

const layer = onDemand(() => import('./SeriesLayer'));

interface SeriesChartProps extends Partial<Pick<CurvesProps, 'curves' | 'tags'>> {
  /** Names the chart to whoever reaches it by keyboard. */
  name: string;
  x: Axis;
  y: Axis;
  /** Drawn in order, and held until a drag ends. Falsy entries are skipped. */
  series: readonly (Series | false | null | undefined)[];
  /** Dims the series, which a worker is about to replace. */
  isStale?: boolean;
  /** Gets the x of the row that is clicked, or chosen with Enter. */
  onPick?: (x: number) => void;
  /** Marks that follow a drag, as `curves` and `tags` do. */
  children?: ReactNode;
}

function Layer(props: SeriesLayerProps): ReactNode {
  const { interlay } = useSurface();
  const module = layer.useLoaded();
  return createPortal(module ? <module.SeriesLayer {...props} /> : <div aria-busy="true" />, interlay);
}

/**
 * A chart of finished series.
 * Recharts draws them and reads them out, on the axes and under the labels that every `Chart` has.
 */
export function SeriesChart(props: SeriesChartProps): ReactNode {
  const { name, x, y, curves = [], tags = [], isStale = false, onPick, children } = props;
  // It downloads while the worker computes.
  layer.useLoaded();
  const series = useStable(useHeld(props.series.filter((one) => !!one)));
  const { lines, dots, bars, values } = useMemo(() => {
    const points = series.flatMap((one) => one.points.map((point) => ({ ...point, one })));
    return {
      lines: series.flatMap((one) =>
        one.isScatter ? [] : { ...one, points: one.points.map(({ at }) => at) },
      ),
      dots: points.flatMap(({ at, one }) => (one.dots ? [at] : [])),
      bars: points.flatMap(({ at, error }) =>
        error ? [[-error, error].map((step) => [at[0], at[1] + step] as const)] : [],
      ),
      values: points.flatMap(({ at, label, one }) => (label ? { at, text: label, tone: one.tone } : [])),
    };
  }, [series]);
  return (
    <Chart x={x} y={y}>
      {series.some(({ points }) => points.length > 0) && (
        <Layer name={name} series={series} isLog={[!!x.log, !!y.log]} isStale={isStale} onPick={onPick} />
      )}
      <Curves
        curves={curves}
        drawnElsewhere={lines}
        tags={[...tags, ...values]}
        avoid={dots}
        avoidLines={bars}
      />
      {children}
    </Chart>
  );
}
