import type { ReactNode } from 'react';
import { density } from '../../math/distributions/distribution';
import { NO_DATA } from '../../scenario/data';
import { niceRange, type Point, type Range } from '../../ui/chart/axis';
import { BarReader } from '../../ui/chart/BarReader';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { CurvesOverData, DataPoints } from '../../ui/chart/DataPoints';
import { densityCurve, heightIn } from '../../ui/chart/densityCurve';
import { Bars, Dots } from '../../ui/chart/marks';
import { Switch } from '../../ui/controls/Choices';
import { Block, Figure } from '../../ui/Figure';
import { inFull, percent, plural } from '../../ui/format';
import { Readouts, Row } from '../../ui/Readout';
import { slipRules } from '../belief/BeliefChart';
import { BayesTable, rowsHint } from './BayesTable';
import { Brush } from './Brush';
import { heightsOf, TOP_HEIGHT } from './edits';
import type { Model, Props } from './model';
import { pointText, whyNone } from './wording';
import './panel.css';

/** A grid of more points is drawn as a curve. */
const MAX_BARS = 45;

function domainOf({ points, step }: Model): Range {
  const room = points.length > MAX_BARS ? 0 : step / 2;
  return [points[0]! - room, points.at(-1)! + room];
}

function along(points: readonly number[], heights: readonly number[]): Point[] {
  return points.map((point, i) => [point, heights[i]!]);
}

/** The same, closed along the foot, so that it can be tinted. */
function standing(points: readonly number[], heights: readonly number[]): Point[] {
  return [[points[0]!, 0], ...along(points, heights), [points.at(-1)!, 0]];
}

function PriorAndLikelihood({ values, model, set }: Props): ReactNode {
  const { points, step, drawn } = model;
  const heights = heightsOf(values);
  const isCoarse = points.length <= MAX_BARS;
  const best = drawn?.alone ? Math.max(...drawn.logs) : null;
  const likelihood =
    best === null
      ? null
      : along(
          points,
          drawn!.logs.map((log) => Math.exp(log - best)),
        );
  const peak = heights.indexOf(Math.max(...heights));
  return (
    <Chart
      grow={2.8}
      isAligned
      x={{ domain: domainOf(model), ticks: [] }}
      y={{ domain: [0, TOP_HEIGHT], ticks: [0] }}
    >
      {isCoarse && <Bars heights={heights} start={values.from} step={step} tone="prior" look="light" />}
      <Curves
        tags={[isCoarse && { at: [points[peak]!, heights[peak]!], text: 'Prior', tone: 'prior' }]}
        curves={[
          likelihood && { points: likelihood, tone: 'data', label: 'Likelihood' },
          !isCoarse && { points: standing(points, heights), isFilled: true, tone: 'prior', label: 'Prior' },
        ]}
      />
      {isCoarse && likelihood && <Dots points={likelihood} tone="data" />}
      <Brush values={values} model={model} set={set} />
    </Chart>
  );
}

function Posterior({ values, model, pinned, mistake, set }: Props): ReactNode {
  const { kind, points, step, drawn, conjugate } = model;
  const domain = domainOf(model);
  const isCoarse = points.length <= MAX_BARS;
  const masses = drawn?.posterior?.masses;
  // Beliefs on other grids, or on none, are drawn as the probability of one of this grid's steps.
  const other = pinned?.model;
  const ghost = other?.posterior?.masses.map((mass) => (mass * step) / other.step);
  const own = Math.max(...(masses ?? [1]));
  const others = [...(ghost ?? []), conjugate ? step * heightIn(domain, conjugate.distribution) : 0];
  const top = 1.2 * Math.min(Math.max(own, ...others), 2.5 * own);
  const slip = mistake && ['mean', 'map'].includes(mistake.readout) ? mistake : null;
  const peak: Point | undefined = masses && [points[masses.indexOf(own)]!, own];
  return (
    <Chart
      grow={3.6}
      isAligned
      isStale={drawn !== model.update}
      x={{ domain, label: kind.axis }}
      y={{ domain: [0, niceRange(0, top, 12)[1]] }}
    >
      {isCoarse && masses && (
        <Bars heights={masses} start={values.from} step={step} tone="posterior" look="light" />
      )}
      <CurvesOverData
        data={kind.hasPoints ? values.data : NO_DATA}
        tags={[
          isCoarse && peak && { at: peak, text: 'Posterior', tone: 'posterior' },
          !masses && {
            at: [(domain[0] + domain[1]) / 2, top / 2],
            text: `No posterior: ${whyNone(model)}`,
            tone: 'ink',
            isCentered: true,
          },
        ]}
        curves={[
          ghost && { points: along(other!.points, ghost), tone: 'ghost', label: pinned!.label },
          ...slipRules(slip),
          !isCoarse &&
            masses && {
              points: standing(points, masses),
              isFilled: true,
              tone: 'posterior',
              weight: 'heavy',
              label: 'Posterior',
            },
          conjugate && {
            ...densityCurve(conjugate.distribution),
            f: (x) => step * density(conjugate.distribution, x),
            tone: 'ink',
            weight: 'thin',
            label: `Conjugate: ${conjugate.name}`,
          },
        ]}
      />
      {isCoarse && masses && <Dots points={along(points, masses)} tone="posterior" />}
      {masses && (
        <BarReader
          heights={masses}
          start={values.from}
          step={step}
          tone="posterior"
          label="The posterior at each point"
          describe={(point, mass) => `${percent(mass)} at ${pointText(model, point)}`}
        />
      )}
      {kind.hasPoints && <DataPoints data={values.data} set={set} />}
    </Chart>
  );
}

function Charts(props: Props & { tools?: ReactNode }): ReactNode {
  const { values, model, readout, tools } = props;
  const result = model.posterior
    ? `The posterior has mean ${readout('mean').text} and standard deviation ${readout('sd').text}.`
    : `There is no posterior: ${whyNone(model)}.`;
  return (
    <Figure
      title="Prior × likelihood ∝ posterior"
      tools={tools}
      hint="Below: each point’s probability."
      instruction="Draw on the upper chart."
      description={`A prior on ${plural(model.points.length, 'point')} from ${inFull(values.from)} to ${inFull(values.to)}. ${result}`}
    >
      <PriorAndLikelihood {...props} />
      <Posterior {...props} />
    </Figure>
  );
}

function Rows({ model, tools }: { model: Model; tools?: ReactNode }): ReactNode {
  return (
    <Block title="The Bayes table" tools={tools} hint={rowsHint(model)}>
      <BayesTable model={model} isNarrow={!tools} />
    </Block>
  );
}

export function MainFigure(props: Props): ReactNode {
  const tools = <Switch {...props.field('view')} />;
  return props.values.view === 'table' ? (
    <Rows model={props.model} tools={tools} />
  ) : (
    <Charts {...props} tools={tools} />
  );
}

export function SideFigures(props: Props): ReactNode {
  return (
    <>
      <Block title="Three estimates">
        <Readouts>
          <Row {...props.readout('mle')} tone="data" />
          <Row {...props.readout('map')} tone="posterior" />
          <Row {...props.readout('mean')} tone="posterior" />
        </Readouts>
      </Block>
      {props.values.view === 'table' ? <Charts {...props} /> : <Rows model={props.model} />}
    </>
  );
}
