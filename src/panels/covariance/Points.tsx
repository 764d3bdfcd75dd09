import { memo, type ReactNode } from 'react';
import { Dots } from '../../ui/chart/marks';
import { PointCloud } from '../../ui/chart/PointCloud';
import type { Model } from './model';

const MAX_DOTS = 40;

/** A few points get a rim, which sets them off from the line of a singular fit. */
export const Points = memo(function Points({ columns: [xs, ys] }: { columns: Model['points'] }): ReactNode {
  return xs.length > MAX_DOTS ? (
    <PointCloud xs={xs} ys={ys} tone="data" />
  ) : (
    <Dots points={Array.from(xs, (x, i) => [x, ys[i]!])} tone="data" />
  );
});
