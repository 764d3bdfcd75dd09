import type { ReactNode } from 'react';
import type { Coordinate } from '../../math/exponential-family/exponentialFamily';
import { niceRange, type Point } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { Handle } from '../../ui/chart/Handle';
import { Dots } from '../../ui/chart/marks';
import { Select, Switch } from '../../ui/controls/Choices';
import { Figure } from '../../ui/Figure';
import { Note } from '../../ui/Text';
import { withNatural } from './edits';
import type { Props } from './model';
import { etaAxis, extentOf, isPrecision, slipOf } from './ranges';
import { amount, indexed, meanText } from './wording';

const MOST_SWITCHES = 4;
const FAR = 1000;

function Along({ values, model, set }: Props): ReactNode {
  const { coordinates, index } = model;
  if (coordinates.length === 1) return null;
  const Picker = coordinates.length > MOST_SWITCHES ? Select : Switch;
  const options = Object.fromEntries(coordinates.map((_, i) => [i + 1, `Along ${indexed('η', values, i)}`]));
  return (
    <Picker
      input={{ label: 'Plot', options }}
      value={String(index + 1)}
      onChange={(to) => set({ along: Number(to) })}
    />
  );
}

function pointOn({ logPartitionAt }: Coordinate, eta: number): Point {
  return [eta, logPartitionAt(eta)];
}

export function MainFigure(props: Props): ReactNode {
  const { values, model, pinned, mistake, set } = props;
  const { plotted, index, best, averages, logPartition } = model;
  const { eta, mean, variance, logPartitionAt } = plotted;
  if (!Number.isFinite(logPartition))
    return <Note>A is over 10³⁰⁸ here, too large to draw. Bring μ nearer to 0, or widen σ.</Note>;
  const x = etaAxis(props);
  const [from, to] = x.domain;
  const wrongHeight = mistake?.readout === 'log-partition' ? mistake.value : null;
  const [wrongEta, wrongSlope] = [slipOf(props, 'eta'), slipOf(props, 'mean-statistic')];
  const [low, high] = extentOf(logPartitionAt, x.domain, props, [wrongHeight]);

  const at: Point = [eta, logPartition];
  const fit = best === null ? null : pointOn(plotted, best);
  // An average of 0 or 1 is the slope of an asymptote, which touches A only far off the chart.
  const isAsymptote = averages && !fit && values.family !== 'gaussian';
  const touch = isAsymptote ? pointOn(plotted, averages[index] === 0 ? -FAR : FAR) : fit;
  const ghost = pinned && pointOn(pinned.model.plotted, pinned.model.plotted.eta);
  const through =
    ([x0, y0]: Point, slope: number, curvature = 0) =>
    (t: number): number =>
      y0 + (t - x0) * (slope + (curvature * (t - x0)) / 2);
  const isParabola = values.family === 'gaussian' && index === 0;
  const name = indexed('η', values, index);
  const reading = `${name} = ${amount(eta, 3)}, slope ${meanText(values, mean)}`;
  const along = (share: number): number => from + share * (to - from);

  return (
    <Figure
      title="A and its tangent"
      tools={<Along {...props} />}
      hint="A keeps the total probability at 1."
      instruction="Drag the point."
      description={`A curves upward, with height ${amount(logPartition)} and curvature ${amount(variance)} at ${reading}.`}
    >
      <Chart x={x} y={{ domain: niceRange(low - 0.22 * (high - low), high, 12), label: 'A(η)' }}>
        <Curves
          curves={[
            pinned && { f: pinned.model.plotted.logPartitionAt, tone: 'ghost', weight: 'faint' },
            ghost && { f: through(ghost, pinned.model.plotted.mean), tone: 'ghost', label: pinned.label },
            !isParabola && {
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
              labelNear: along(isPrecision(props) ? 0.95 : 0.03),
            },
            touch && {
              f: through(touch, averages![index]!),
              tone: 'data',
              label: `Data’s average ${meanText(values, averages![index]!)}${isAsymptote ? ', never reached' : ''}`,
              labelNear: along(touch[0] < eta ? 0.85 : 0.15),
            },
            {
              f: through(at, mean),
              tone: 'posterior',
              label: `Slope ${meanText(values, mean)}`,
              labelNear: eta + 0.2 * (to - from),
            },
            wrongEta !== null && { atX: wrongEta, tone: 'mistake', label: mistake!.label },
            wrongHeight !== null && { atY: wrongHeight, tone: 'mistake', label: mistake!.label },
            wrongSlope !== null && { f: through(at, wrongSlope), tone: 'mistake', label: mistake!.label },
          ]}
          tags={[
            fit && {
              at: fit,
              text: model.coordinates.length > 1 ? `Best ${name}` : 'Best fit',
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
          onMove={([moved]) =>
            set(withNatural(values, model, index, isPrecision(props) ? Math.max(moved, to / 200) : moved))
          }
        />
      </Chart>
    </Figure>
  );
}
