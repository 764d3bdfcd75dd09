import { memo, type ReactNode } from 'react';
import { boundaryInPlane, boundaryOnLine } from '../../math/mixture/boundary';
import type { Classifier } from '../../math/mixture/classes';
import { leaderOf } from '../../math/mixture/shades';
import type { Point } from '../../ui/chart/axis';
import { Dots, Segments } from '../../ui/chart/marks';
import { usePlot } from '../../ui/chart/plot';
import { stripShare } from './LineView';

/** More rings would hide the points. */
export const MAX_RINGED = 300;

interface MarksProps {
  classifier: Classifier;
  codes: Uint8Array;
  xs: Float64Array;
  ys: Float64Array | undefined;
}

/** The boundary between the classes, and a ring on each point that is on its wrong side. */
export const ClassifierMarks = memo(function ClassifierMarks({
  classifier,
  codes,
  xs,
  ys,
}: MarksProps): ReactNode {
  const { x, y } = usePlot();
  const { gaussians, shades, misses } = classifier;
  const [bottom, top] = y.domain;
  const boundary = ys
    ? boundaryInPlane(gaussians, x.domain, y.domain)
    : boundaryOnLine(gaussians, x.domain).map((at): [Point, Point] => [
        [at, bottom],
        [at, top],
      ]);
  const wrong: Point[] = [];
  for (let row = 0; misses <= MAX_RINGED && row < codes.length; row++)
    if (leaderOf(shades[row]!) !== codes[row]) wrong.push([xs[row]!, ys?.[row] ?? bottom * stripShare(row)]);
  return (
    <>
      <Segments segments={boundary} tone="ink" weight="thin" line={ys ? 'solid' : 'dashed'} />
      <Dots points={wrong} tone="mistake" shape="ring" size={0.42} />
    </>
  );
});
