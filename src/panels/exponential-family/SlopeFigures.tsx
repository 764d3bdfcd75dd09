import type { ReactNode } from 'react';
import { clamp } from '../../math/arrays';
import type { NaturalParameter } from '../../math/exponential-family/naturalForm';
import { niceRange, type Point } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { Handle } from '../../ui/chart/Handle';
import { Dots } from '../../ui/chart/marks';
import { Figure } from '../../ui/Figure';
import { Note } from '../../ui/Text';
import { withNatural } from './edits';
import type { Props } from './model';
import { comparablePin, etaAxis, extentOf, slipOf, wrongEtaOf } from './ranges';
import type { Picture } from './views';
import { amount, meanText } from './wording';

const FAR = 1000;

function pointOn({ logPartitionAt }: NaturalParameter, eta: number): Point {
  return [eta, logPartitionAt(eta)];
}

function through([x0, y0]: Point, slope: number, curvature = 0): (t: number) => number {
  return (t) => y0 + (t - x0) * (slope + (curvature * (t - x0)) / 2);
}

function Tangent({ reading, ...props }: Props & { reading: string }): ReactNode {
  const { model, mistake, set } = props;
  const { plotted, index, best, averages, logPartition } = model;
  const { eta, mean, variance, logPartitionAt, bend } = plotted;
  if (!Number.isFinite(logPartition)) return <Note>A is over 10³⁰⁸ here, too large to draw.</Note>;
  const x = etaAxis(props);
  const [from, to] = x.domain;
  const wrongHeight = mistake?.readout === 'log-partition' ? mistake.value : null;
  const [wrongEta, wrongSlope] = [wrongEtaOf(props), slipOf(props, 'mean-statistic')];
  const [low, high] = extentOf(logPartitionAt, x.domain, props, [wrongHeight]);

  const at: Point = [eta, logPartition];
  const fit = best === null ? null : pointOn(plotted, best);
  const average = averages?.[index];
  // An average of 0 or 1 can be the slope of an asymptote, which touches A only far off the chart.
  const isAsymptote = !fit && typeof bend !== 'string' && (average === 0 || average === 1);
  const touch = isAsymptote ? pointOn(plotted, average === 0 ? -FAR : FAR) : fit;
  const pinned = comparablePin(props);
  const ghost = pinned && pointOn(pinned.model.plotted, pinned.model.plotted.eta);
  const along = (share: number): number => from + share * (to - from);
  const gap = (to - from) / 200;
  const allowed = (moved: number): number =>
    clamp(moved, bend === 'positive' ? gap : -Infinity, bend === 'negative' ? -gap : Infinity);

  return (
    <Chart x={x} y={{ domain: niceRange(low - 0.22 * (high - low), high, 12), label: 'A(η)' }}>
      <Curves
        curves={[
          pinned && { f: pinned.model.plotted.logPartitionAt, tone: 'ghost', weight: 'faint' },
          ghost && { f: through(ghost, pinned.model.plotted.mean), tone: 'ghost', label: pinned.label },
          !plotted.isParabola && {
            f: through(at, mean, variance),
            tone: 'muted',
            weight: 'thin',
            line: 'dashed',
            label: `Curvature ${amount(variance, 3)}`,
            labelNear: along(eta > along(0.5) ? 0.1 : 0.9),
          },
          {
            f: logPartitionAt,
            tone: 'ink',
            weight: 'heavy',
            label: 'A',
            labelNear: along(bend === 'positive' ? 0.95 : 0.03),
          },
          touch && {
            f: through(touch, average!),
            tone: 'data',
            label: `Data’s average ${meanText(model, average!)}${isAsymptote ? ', never reached' : ''}`,
            labelNear: along(touch[0] < eta ? 0.85 : 0.15),
          },
          {
            f: through(at, mean),
            tone: 'posterior',
            label: `Slope ${meanText(model, mean)}`,
            labelNear: eta + 0.2 * (to - from),
          },
          wrongEta !== null && { atX: wrongEta, tone: 'mistake', label: mistake!.label },
          wrongHeight !== null && { atY: wrongHeight, tone: 'mistake', label: mistake!.label },
          wrongSlope !== null && { f: through(at, wrongSlope), tone: 'mistake', label: mistake!.label },
        ]}
        tags={[
          fit && {
            at: fit,
            text: model.parameters.length > 1 ? `Best ${plotted.names.symbol}` : 'Best fit',
            tone: 'data',
          },
        ]}
        avoid={[at]}
      />
      {ghost && <Dots points={[ghost]} tone="ghost" size={0.36} />}
      {fit && <Dots points={[fit]} tone="data" size={0.36} />}
      <Handle
        at={at}
        along="x"
        tone="posterior"
        label="Point of the tangent"
        valueText={reading}
        onMove={([moved]) => set(withNatural(model, index, allowed(moved)))}
      />
    </Chart>
  );
}

export function tangentPicture(props: Props): Picture {
  const { plotted, logPartition } = props.model;
  const reading = `${plotted.names.symbol} = ${amount(plotted.eta, 3)}, slope ${meanText(props.model, plotted.mean)}`;
  return {
    title: 'A and its tangent',
    hint: 'A keeps the total probability at 1.',
    instruction: 'Drag the point.',
    description: `A curves upward, with height ${amount(logPartition)} and curvature ${amount(plotted.variance)} at ${reading}.`,
    chart: <Tangent {...props} reading={reading} />,
  };
}

function meetingOf({ model: { averages, best, plotted, parameters } }: Props): string {
  if (!averages) return 'With no data there is no average to meet.';
  if (best === null) return 'They never meet, so there is no best fit.';
  const where = `They meet at ${plotted.names.symbol} = ${amount(best, 3)}`;
  return parameters.length > 1 ? `${where}, with the rest of η held.` : `${where}: maximum likelihood.`;
}

export function SlopeFigure(props: Props): ReactNode {
  const { plotted, best, index, averages, family } = props.model;
  const average = averages?.[index] ?? null;
  const ghost = comparablePin(props)?.model.plotted;
  const { domain } = etaAxis(props);
  return (
    <Figure
      title="Fit the slope to the data"
      hint={meetingOf(props)}
      description={`The slope of A rises with η. It is now ${amount(plotted.mean)}${average === null ? '' : `, and the data’s average is ${amount(average)}`}.`}
    >
      <Chart
        x={{ domain }}
        y={{
          domain: family.hasChances
            ? [0, 1]
            : niceRange(...extentOf(plotted.slopeAt, domain, props, [average])),
        }}
      >
        <Curves
          curves={[
            average !== null && { atY: average, tone: 'data', label: 'Data’s average' },
            { f: plotted.slopeAt, tone: 'posterior', label: 'Slope of A' },
          ]}
          avoid={[[plotted.eta, plotted.mean]]}
        />
        {ghost && <Dots points={[[ghost.eta, ghost.mean]]} tone="ghost" size={0.32} />}
        {best !== null && <Dots points={[[best, average!]]} tone="data" size={0.34} />}
        <Dots points={[[plotted.eta, plotted.mean]]} tone="posterior" shape="diamond" size={0.32} />
      </Chart>
    </Figure>
  );
}
