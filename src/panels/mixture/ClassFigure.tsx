import { memo, type ReactNode } from 'react';
import { boundaryInPlane, boundaryOnLine } from '../../math/mixture/boundary';
import type { Classifier } from '../../math/mixture/classes';
import { leaderOf } from '../../math/mixture/shades';
import type { Point } from '../../ui/chart/axis';
import { Dots, Segments } from '../../ui/chart/marks';
import { shortened } from '../../ui/chart/names';
import { usePlot } from '../../ui/chart/plot';
import { Switch } from '../../ui/controls/Choices';
import { Figure } from '../../ui/Figure';
import { exactPercent, percent, plural } from '../../ui/format';
import { classProbe } from './known';
import { LineView, stripShare } from './LineView';
import { plottedColumns } from './listed';
import { markMistake } from './markMistake';
import type { Props } from './model';
import { ELLIPSE_HOLDS, PlaneView } from './PlaneView';
import { Probe, probeNotes } from './Probe';
import { axisOf } from './view';

/** More rings would hide the points. */
const MAX_RINGED = 300;

interface MarksProps {
  classifier: Classifier;
  codes: Uint8Array;
  xs: Float64Array;
  ys: Float64Array | undefined;
  hasRings: boolean;
}

const ClassifierMarks = memo(function ClassifierMarks({
  classifier,
  codes,
  xs,
  ys,
  hasRings,
}: MarksProps): ReactNode {
  const { x, y } = usePlot();
  const { gaussians, shades } = classifier;
  const [bottom, top] = y.domain;
  const boundary = ys
    ? boundaryInPlane(gaussians, x.domain, y.domain)
    : boundaryOnLine(gaussians, x.domain).map((at): [Point, Point] => [
        [at, bottom],
        [at, top],
      ]);
  const wrong: Point[] = [];
  for (let row = 0; hasRings && row < codes.length; row++)
    if (leaderOf(shades[row]!) !== codes[row]) wrong.push([xs[row]!, ys?.[row] ?? bottom * stripShare(row)]);
  return (
    <>
      <Segments segments={boundary} tone="ink" weight="thin" line={ys ? 'solid' : 'dashed'} />
      <Dots points={wrong} tone="mistake" shape="ring" size={0.42} />
    </>
  );
});

/** The points by their known class, each class's Gaussian, and the boundary between them. It sees the plotted columns alone. */
export function ClassFigure(props: Props): ReactNode {
  const {
    values,
    model: { known, n },
    set,
    field,
  } = props;
  const { labels, codes } = values.data.classes!;
  const shown = plottedColumns(values);
  const columns = shown.map((column) => values.data.columns[column]!);
  const at = classProbe(values);
  const view = {
    picture: {
      columns,
      gaussians: known?.plotted.gaussians ?? [],
      single: null,
      shades: known?.shades ?? null,
      isStale: false,
    },
    names: labels.map((label) => shortened(label)),
    plotted: shown.map((_, axis) => axis),
    axes: shown.map((column) => axisOf(props, column, null)),
    ghost: null,
    notes: probeNotes(at),
  };
  markMistake(props, view);
  const View = shown.length === 1 ? LineView : PlaneView;
  const misses = known ? Math.round(n * (1 - known.plotted.accuracy)) : 0;
  const hasRings = misses > 0 && misses <= MAX_RINGED;
  const shapes =
    shown.length === 1
      ? 'Each curve is a class’s Gaussian times its weight.'
      : `Each ellipse holds ${exactPercent(ELLIPSE_HOLDS)} of a class’s Gaussian, and its label gives the weight.`;
  return (
    <Figure
      title="Points, by known class"
      tools={<Switch {...field('view')} />}
      hint={`${shapes} The likeliest class changes at the boundary line.${hasRings ? ' Rings mark its errors.' : ''}`}
      description={`${plural(n, 'point')} of ${plural(labels.length, 'class', 'classes')}.${known ? ` ${percent(known.plotted.accuracy)} are on their own side of the boundary.` : ''}`}
    >
      <View {...view}>
        {known && (
          <ClassifierMarks
            classifier={known.plotted}
            codes={codes}
            xs={columns[0]!}
            ys={columns[1]}
            hasRings={hasRings}
          />
        )}
        <Probe at={at} set={set} />
      </View>
    </Figure>
  );
}
