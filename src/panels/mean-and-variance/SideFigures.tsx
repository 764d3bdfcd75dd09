import type { ReactNode } from 'react';
import { clamp } from '../../math/arrays';
import type { Interval } from '../../math/distributions/distribution';
import { niceRange, padded, type Point } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { spanning } from '../../ui/chart/densityCurve';
import { Segments } from '../../ui/chart/marks';
import { Figure } from '../../ui/Figure';
import { exactPercent, short } from '../../ui/format';
import { Readouts, Row } from '../../ui/Readout';
import { ForecastFigure } from '../belief/ForecastFigure';
import type { Props } from './model';

function Intervals({ values, model: { mean, classical }, readout }: Props): ReactNode {
  const finite = (interval: Interval): Interval => [
    clamp(interval[0], -1e300, 1e300),
    clamp(interval[1], -1e300, 1e300),
  ];
  const rows = [
    {
      prefix: 'interval',
      name: 'Credible',
      tone: 'posterior',
      interval: finite(mean.interval),
      height: 1,
    } as const,
    ...(classical
      ? [{ prefix: 'classical', name: 'Classical t', tone: 'data', interval: classical, height: 0 } as const]
      : []),
  ];
  const domain = niceRange(...padded(spanning(...rows.map(({ interval }) => interval)), 0.05));
  const texts = rows.map(
    ({ prefix, name }) => `${name}: ${readout(`${prefix}-low`).text} to ${readout(`${prefix}-high`).text}`,
  );
  return (
    <Figure
      title={`Two ${exactPercent(values.level)} intervals for μ`}
      hint={
        classical
          ? 'Under a weak prior they meet as N grows.'
          : 'The classical one needs two points that differ.'
      }
      description={`${texts.join('. ')}.`}
    >
      <Chart x={{ domain }} y={{ domain: [-0.25, 1.75], ticks: [] }}>
        {rows.map(({ name, tone, interval, height }) => (
          <Segments
            key={name}
            segments={[interval.map((end): Point => [end, height]) as [Point, Point]]}
            tone={tone}
            weight="band"
          />
        ))}
        <Curves
          curves={[]}
          tags={rows.map(({ tone, height }, index) => ({
            at: [(domain[0] + domain[1]) / 2, height + 0.42],
            text: texts[index]!,
            tone,
            isCentered: true,
          }))}
        />
      </Chart>
    </Figure>
  );
}

export function PresentedSide({ model, readout }: Props): ReactNode {
  return (
    model.classical && (
      <Readouts>
        <Row label="Classical t">{`${readout('classical-low').text} to ${readout('classical-high').text}`}</Row>
      </Readouts>
    )
  );
}

export function SideFigures(props: Props): ReactNode {
  const { next, plugIn, posterior } = props.model;
  return (
    <>
      <Intervals {...props} />
      <ForecastFigure
        title="The next point"
        hint={`Student’s t with ν = ${short(2 * posterior.shape)}. ${posterior.shape < 15 ? 'Few points give wide tails.' : 'It is nearly Gaussian.'}`}
        forecast={next.distribution}
        plugIn={plugIn && { distribution: plugIn, label: 'ML Gaussian' }}
        pinned={props.pinned?.model.next.distribution}
      />
    </>
  );
}
