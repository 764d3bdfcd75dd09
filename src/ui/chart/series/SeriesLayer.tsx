import { least } from 'd3-array';
import { memo, useEffect, useMemo, useRef, type ReactNode, type RefObject } from 'react';
import { ErrorBar, Line, LineChart, Tooltip, useActiveTooltipLabel, XAxis, YAxis } from 'recharts';
import { useSurface } from '../Drawing';
import { dotPath } from '../marks';
import { pixelOf, usePlot } from '../plot';
import { rowsOf, type Row, type Series } from './series';

export interface SeriesLayerProps {
  name: string;
  series: readonly Series[];
  isLog: readonly [x: boolean, y: boolean];
  isStale: boolean;
  onPick?: (x: number) => void;
}

interface RowsProps {
  series: readonly Series[];
  rows: Row[];
  /** Is told the x that the tooltip stands at. */
  activeRef: RefObject<number | undefined>;
}

function Readings({ series, rows, activeRef }: RowsProps): ReactNode {
  const label = useActiveTooltipLabel();
  const row = rows.find(({ x }) => x === label);
  useEffect(() => void (activeRef.current = row?.x), [activeRef, row]);
  return (
    <div className="reading series-reading" role="status">
      {series.map(({ tone }, i) => {
        const reading = row?.points[i]?.reading;
        return (
          reading && (
            <div key={i} data-tone={tone}>
              {reading}
            </div>
          )
        );
      })}
    </div>
  );
}

function SeriesLine({ series, index }: { series: Series; index: number }): ReactNode {
  const { tone, weight = '', dots, isScatter, points } = series;
  const { box, em } = usePlot();
  const color = `var(--${tone})`;
  const dot = ({ cx, cy }: { cx?: number; cy?: number }): ReactNode =>
    cx !== undefined &&
    typeof cy === 'number' &&
    cy > box.top - 1 &&
    cy < box.bottom + 1 && (
      <path className={`dots ${dots}`} data-tone={tone} d={dotPath(cx, cy, 0.26 * em, dots)} />
    );
  return (
    <Line
      className={`line solid ${weight}`}
      dataKey={(row: Row) => row.points[index]?.at[1]}
      stroke={isScatter ? 'none' : color}
      strokeWidth="inherit"
      dot={dots ? dot : false}
      activeDot={false}
      connectNulls
      isAnimationActive={false}
    >
      {points.some(({ error }) => error) && (
        <ErrorBar
          dataKey={(row: Row) => row.points[index]?.error}
          width={0}
          stroke={color}
          strokeWidth={0.15 * em}
          isAnimationActive={false}
        />
      )}
    </Line>
  );
}

/**
 * An update costs Recharts a whole frame, so every prop here keeps its identity until the picture changes.
 */
const Lines = memo(function Lines(
  props: RowsProps & { name: string; isLogX: boolean; isLogY: boolean },
): ReactNode {
  const { name, series, rows, isLogX, isLogY } = props;
  const { width, height } = useSurface();
  const { x, y, box } = usePlot();
  const margin = { top: box.top, left: box.left, right: width - box.right, bottom: height - box.bottom };
  const axis = { type: 'number', hide: true, allowDataOverflow: true } as const;
  return (
    <LineChart width={width} height={height} margin={margin} data={rows} aria-label={name}>
      <XAxis {...axis} dataKey="x" domain={x.domain} scale={isLogX ? 'log' : 'linear'} />
      <YAxis {...axis} domain={y.domain} scale={isLogY ? 'log' : 'linear'} />
      {series.map((one, index) => (
        <SeriesLine key={index} series={one} index={index} />
      ))}
      <Tooltip content={() => <Readings {...props} />} isAnimationActive={false} />
    </LineChart>
  );
});

export function SeriesLayer({ name, series, isLog, isStale, onPick }: SeriesLayerProps): ReactNode {
  const { svg } = useSurface();
  const { x } = usePlot();
  const rows = useMemo(() => rowsOf(series, x.domain), [series, x]);
  const activeRef = useRef<number>(undefined);
  const pick = (at: number | undefined): void => (at === undefined ? undefined : onPick?.(at));
  return (
    <div
      role="presentation"
      className={`series${isStale ? ' stale' : ''}${onPick ? ' pickable' : ''}`}
      onClick={(event) => pick(least(rows, (row) => Math.abs(x(row.x) - pixelOf(event, svg)[0]))?.x)}
      onKeyDown={({ key }) => key === 'Enter' && pick(activeRef.current)}
    >
      <Lines
        name={`${name}. Arrow keys read its values${onPick ? ', and Enter chooses one' : ''}.`}
        series={series}
        rows={rows}
        activeRef={activeRef}
        isLogX={isLog[0]}
        isLogY={isLog[1]}
      />
    </div>
  );
}
