import type { ReactNode } from 'react';
import { niceRange } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { Dots } from '../../ui/chart/marks';
import { Figure } from '../../ui/Figure';
import type { Props } from './model';
import { comparablePin, etaAxis, extentOf } from './ranges';
import { Sufficiency } from './Sufficiency';
import { amount, indexed } from './wording';

function verdictOf({ values, model: { averages, best, index, coordinates } }: Props): string {
  if (!averages) return 'With no data there is no average to meet.';
  if (best === null) return 'They never meet, so there is no best fit.';
  const where = `They meet at ${indexed('η', values, index)} = ${amount(best, 3)}`;
  return coordinates.length > 1 ? `${where}, with the rest of η held.` : `${where}: maximum likelihood.`;
}

function Slope(props: Props): ReactNode {
  const { values, model } = props;
  const { plotted, best, index } = model;
  const average = model.averages?.[index] ?? null;
  const ghost = comparablePin(props)?.model.plotted;
  const x = etaAxis(props);
  const statistic = indexed('T', values, index);
  return (
    <Figure
      title="Fit the slope to the data"
      hint={verdictOf(props)}
      description={`The slope of A rises with η. It is now ${amount(plotted.mean)}${average === null ? '' : `, and the data’s average is ${amount(average)}`}.`}
    >
      <Chart
        x={{ domain: x.domain }}
        y={{
          domain:
            values.family === 'gaussian'
              ? niceRange(...extentOf(plotted.slopeAt, x.domain, props, [average]))
              : [0, 1],
        }}
      >
        <Curves
          curves={[
            average !== null && { atY: average, tone: 'data', label: `Average ${statistic}` },
            { f: plotted.slopeAt, tone: 'posterior', label: `Slope = E[${statistic}]` },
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

export function SideFigures(props: Props): ReactNode {
  const { logPartition, sample } = props.model;
  return (
    <>
      <Slope {...props} />
      {Number.isFinite(logPartition + sample.logLikelihood) && <Sufficiency {...props} />}
    </>
  );
}
