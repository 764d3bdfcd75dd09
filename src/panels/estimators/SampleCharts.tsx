import type { ReactNode } from 'react';
import { niceRange, type Point, type Range } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import type { Tag } from '../../ui/chart/curve';
import { Curves } from '../../ui/chart/Curves';
import { Dots, Segments } from '../../ui/chart/marks';
import { plural, sig } from '../../ui/format';
import type { Caption } from './marks';
import type { Props, Solved } from './model';
import { pointRuler, rulerOf } from './ruler';

/** More points than this are drawn small, with faint lines. */
const CROWD = 30;

/** Gives the average about each of the two means, at these places. */
function averageTags({ values, model }: Props, atOwn: Point, atTruth: Point): Tag[] {
  const { area } = pointRuler(values, model);
  const [own, truth] = [sig(area * model.sample.aboutOwn), sig(area * model.sample.aboutTruth)];
  return [
    { at: atOwn, text: `About its own mean: ${own}`, brief: own, tone: 'posterior' },
    { at: atTruth, text: `About the true mean: ${truth}`, brief: truth, tone: 'ink' },
  ];
}

export function sampleCaption({ values, model }: Props): Caption {
  const { size, aboutOwn, aboutTruth } = model.sample;
  const { area } = pointRuler(values, model);
  const [own, truth] = [sig(area * aboutOwn), sig(area * aboutTruth)];
  const { isPaired } = model.setup.experiment;
  const description = isPaired
    ? `The average product of the distances is ${own} from the sample’s own mean, and ${truth} from the true one.`
    : `The average squared distance is ${own} from the sample’s own mean, and ${truth} from the true one.`;
  return {
    title: size < values.n ? `The first sample’s first ${plural(size, 'point')}` : 'The first sample',
    hint: isPaired
      ? 'The average of x distance × y distance, from the sample’s own mean and the true one.'
      : 'In squared distance, no center is closer to the points than their own mean.',
    description,
  };
}

function Pairs(props: Props): ReactNode {
  const { ghost } = rulerOf(props);
  const placed = ({ values, model: { sample } }: Solved): { points: Point[]; center: Point } => {
    const place = ([x, y]: Point): Point => [values.sigma * x, values['sigma-y'] * y];
    return { points: sample.points.map(place), center: place(sample.center) };
  };
  const { points, center } = placed(props);
  const pinned = ghost && placed(ghost);
  const isCrowded = points.length > CROWD;
  const spokes = points.map((point): [Point, Point] => [point, center]);
  const rangeOf = (axis: 0 | 1): Range => {
    const halfWidth =
      1.15 * Math.max(...[...points, ...(pinned?.points ?? [])].map((point) => Math.abs(point[axis])));
    return niceRange(-halfWidth, halfWidth, 10);
  };
  return (
    <Chart x={{ domain: rangeOf(0), label: 'x' }} y={{ domain: rangeOf(1), label: 'y' }}>
      <Segments segments={points.map((point) => [point, [0, 0]])} tone="ink" line="dashed" weight="faint" />
      {isCrowded && <Segments segments={spokes} tone="posterior" weight="faint" />}
      <Curves
        curves={
          isCrowded ? [] : spokes.map((spoke) => ({ points: spoke, tone: 'posterior', weight: 'thin' }))
        }
        tags={[
          ...averageTags(props, center, [0, 0]).reverse(),
          ghost && pinned && { at: pinned.points[0]!, text: ghost.label, tone: 'ghost' },
        ]}
        avoid={[center, [0, 0], ...points.slice(0, CROWD)]}
      />
      {pinned && <Dots points={pinned.points} tone="ghost" shape="ring" />}
      <Dots points={points} tone="data" size={isCrowded ? 0.2 : 0.34} />
      <Dots points={[[0, 0]]} tone="ink" shape="cross" size={0.4} />
      <Dots points={[center]} tone="posterior" shape="diamond" size={0.4} />
    </Chart>
  );
}

function Distances(props: Props): ReactNode {
  const { values, model } = props;
  const { ghost } = rulerOf(props);
  const { size, points, center, trueCenter, aboutOwn, aboutTruth } = model.sample;
  const { at, unit, area, zero } = pointRuler(values, model);
  const averageSquare = (of: Solved): ((c: number) => number) => {
    const [sample, scales] = [of.model.sample, of.model.setup.target.points(of.values)];
    return (c) =>
      scales.area * sample.aboutOwn + (c - (scales.origin - zero + scales.unit * sample.center[0])) ** 2;
  };
  const [own, truth] = [at(center[0]), at(trueCenter)];
  const atOwn: Point = [own, area * aboutOwn];
  const atTruth: Point = [truth, area * aboutTruth];
  const xs = points.map(([x]) => at(x));
  const domain = niceRange(Math.min(truth, ...xs) - unit / 8, Math.max(truth, ...xs) + unit / 8, 10);
  const sticks = (to: number, lift: number): [Point, Point][] =>
    xs.map((x, row) => [
      [x, row + lift],
      [to, row + lift],
    ]);
  const top = niceRange(0, area * (Math.max(1.9 * aboutOwn, 1.4 * aboutTruth) || 1), 5)[1];
  const isCrowded = size > CROWD;

  return (
    <>
      <Chart
        isAligned
        x={{ domain, ticks: [] }}
        y={{ domain: [-0.7, size - 0.3 + Math.max(1, size / 6)], ticks: [] }}
      >
        {!isCrowded && <Segments segments={sticks(truth, -0.1)} tone="ink" line="dashed" weight="thin" />}
        <Segments
          segments={sticks(own, isCrowded ? 0 : 0.1)}
          tone="posterior"
          weight={isCrowded ? 'faint' : 'thin'}
        />
        <Dots points={xs.map((x, row) => [x, row])} tone="data" size={isCrowded ? 0.18 : 0.36} />
        <Curves
          curves={[
            { atX: truth, tone: 'ink', line: 'dashed', label: 'True mean' },
            { atX: own, tone: 'posterior', label: 'Own mean' },
          ]}
        />
      </Chart>
      <Chart
        isAligned
        grow={1.3}
        x={{
          domain,
          label: zero === 0 ? 'Center that the distances are measured from' : 'Center minus the true mean',
        }}
        y={{ domain: [0, top], label: 'Average squared distance' }}
      >
        <Curves
          curves={[
            ghost && { f: averageSquare(ghost), tone: 'ghost', label: ghost.label },
            { points: [[truth, 0], atTruth], tone: 'ink', line: 'dashed', weight: 'thin' },
            { points: [[own, 0], atOwn], tone: 'posterior', weight: 'thin' },
            { f: averageSquare(props), tone: 'data', line: 'solid' },
          ]}
          tags={averageTags(props, atOwn, atTruth)}
        />
        <Dots points={[atTruth]} tone="ink" size={0.34} />
        <Dots points={[atOwn]} tone="posterior" shape="diamond" size={0.36} />
      </Chart>
    </>
  );
}

export function SampleCharts(props: Props): ReactNode {
  return props.model.setup.experiment.isPaired ? <Pairs {...props} /> : <Distances {...props} />;
}
