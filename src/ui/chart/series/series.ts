import type { Point } from '../axis';
import type { PathCurve } from '../curve';
import type { DotShape } from '../marks';

export interface SeriesPoint {
  at: Point;
  /** Half the length of its error bar. */
  error?: number;
  /** Words that always stand beside it, such as its value. */
  label?: string;
  /** What the tooltip says of it, to the pointer and the arrow keys. */
  reading?: string;
}

/**
 * Results that are finished, with at most one point at each x.
 * It is plain data, so that an unchanged series is not drawn again.
 */
export interface Series extends Pick<PathCurve, 'tone' | 'label' | 'weight'> {
  points: readonly SeriesPoint[];
  dots?: DotShape;
  /** Leaves out the line that joins the points. */
  isScatter?: boolean;
}

/** What every series has at one x. */
export interface Row {
  x: number;
  points: (SeriesPoint | undefined)[];
}

/** The one table that Recharts wants for all series: a row for each x within the domain, in order. */
export function rowsOf(series: readonly Series[], [low, high]: readonly [number, number]): Row[] {
  const rows = new Map<number, Row>();
  series.forEach(({ points }, index) => {
    for (const point of points) {
      const [x] = point.at;
      if (x < low || x > high) continue;
      if (!rows.has(x)) rows.set(x, { x, points: [] });
      rows.get(x)!.points[index] = point;
    }
  });
  return [...rows.values()].sort((a, b) => a.x - b.x);
}
