import type { ReactNode } from 'react';
import { KEPT_INTERVALS, type TInterval } from '../../math/simulation/coverage';
import { niceRange, type Point } from '../../ui/chart/axis';
import { BarReader } from '../../ui/chart/BarReader';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { Dots, Segments } from '../../ui/chart/marks';
import { exactPercent, plural, resolved, short } from '../../ui/format';
import { Simulated, type Caption } from './marks';
import type { Model, Props } from './model';
import { pointRuler } from './ruler';

/** The chart has room for at least so many, so that the first few do not move as more are drawn. */
const FEWEST_PLACES = 20;

function intervalsOf({ picture }: Model): TInterval[] {
  return picture?.pile.coverage?.first ?? [];
}

export function coverageCaption({ values, model }: Props): Caption {
  const intervals = intervalsOf(model);
  const misses = intervals.filter(({ holds }) => !holds).length;
  return {
    title:
      values.runs > KEPT_INTERVALS
        ? `The first ${KEPT_INTERVALS} intervals`
        : plural(values.runs, 'interval'),
    hint: `Each sample gives one ${exactPercent(values.level)} t interval around its own mean. A cross marks a miss.`,
    description: `Of the ${plural(intervals.length, 'interval')} shown, ${plural(misses, 'misses', 'miss')} the true mean.`,
  };
}

export function CoverageChart({ values, model, mistake }: Props): ReactNode {
  const { setup, isStale } = model;
  const { center, isCount } = setup.experiment;
  const { at, isShifted, unit } = pointRuler(values, model);
  const intervals = intervalsOf(model);
  const places = Math.max(FEWEST_PLACES, Math.min(values.runs, KEPT_INTERVALS));
  // From the design alone, so that the axis holds still as samples arrive.
  // The few widest intervals run off the chart.
  const error = (isCount ? 0.5 : 1) / Math.sqrt(values.n);
  const half = error * (2.5 + 1.6 * (model.intervals.t ?? 0));
  const domain = niceRange(at(center - half), at(center + half), 10);
  const marks = (holds: boolean): { means: Point[]; bars: [Point, Point][] } => {
    const placed = intervals.map((one, i) => ({ ...one, x: i + 1 })).filter((one) => one.holds === holds);
    return {
      means: placed.map(({ x, mean }) => [x, at(mean)]),
      bars: placed.map(({ x, mean, margin }) => [
        [x, at(mean - margin)],
        [x, at(mean + margin)],
      ]),
    };
  };
  const [held, missed] = [marks(true), marks(false)];
  const describe = (place: number): string => {
    const { mean, margin, holds } = intervals[place - 1]!;
    const [low, high] = [mean - margin, mean + margin].map((end) => resolved(at(end), unit * error));
    return `${low} to ${high}: ${holds ? 'holds' : 'misses'}`;
  };
  return (
    <Chart
      x={{
        domain: [0, 1.16 * places],
        ticks: [1, ...[0.25, 0.5, 0.75, 1].map((share) => Math.round(share * places))],
        label: 'Sample',
      }}
      y={{ domain, label: isShifted ? 'Interval minus the true mean' : 'Interval for the mean' }}
    >
      <Simulated isStale={isStale}>
        <Segments segments={held.bars} tone="posterior" weight="thin" />
        <Dots points={held.means} tone="posterior" size={0.16} />
        <Segments segments={missed.bars} tone="mistake" weight="heavy" />
        <Dots points={missed.means} tone="mistake" shape="cross" size={0.32} />
      </Simulated>
      <Curves
        curves={[{ atY: at(center), tone: 'ink', line: 'dashed', label: 'True mean' }]}
        tags={[
          mistake && {
            at: [places / 2, domain[1]],
            text: `${mistake.label}: ${short(mistake.value)}`,
            tone: 'mistake',
            isCentered: true,
          },
        ]}
        avoidLines={[...held.bars, ...missed.bars]}
      />
      {intervals.length > 0 && (
        <BarReader
          heights={intervals.map(({ mean }) => at(mean))}
          start={1}
          tone="ink"
          label="Each sample’s interval"
          describe={describe}
        />
      )}
    </Chart>
  );
}
