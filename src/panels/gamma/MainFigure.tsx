import type { ReactNode } from 'react';
import { niceRange, type Point } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import { Curves } from '../../ui/chart/Curves';
import { Handle } from '../../ui/chart/Handle';
import { Segments } from '../../ui/chart/marks';
import { Figure } from '../../ui/Figure';
import { exactPercent, plural, short, sig } from '../../ui/format';
import { BeliefChart, credibleShade } from '../belief/BeliefChart';
import { EstimateKey } from '../belief/Estimates';
import { watchedUntil } from './edits';
import type { Props } from './model';
import { evidenceOf, rateUnits, RECORDINGS } from './recordings';

function span(from: number, to: number): [Point, Point] {
  return [
    [from, 0],
    [to, 0],
  ];
}

/** A tick for each event, up to a handle that moves time on. */
function TimelineChart({ values, model: { timeline }, set }: Props): ReactNode {
  const { exposure, observed } = values;
  const { from, untimed, times } = timeline;
  const end = niceRange(0, exposure > 0 ? 2 * exposure : 10 / values['true-rate'])[1];
  return (
    <Chart grow={0.34} isAligned x={{ domain: [0, end] }} y={{ domain: [-0.6, 1.5], ticks: [] }}>
      <Segments segments={[span(exposure, end)]} tone="muted" weight="thin" line="dashed" />
      <Segments segments={[span(from, exposure)]} tone="data" weight="thin" />
      {from > 0 && <Segments segments={[span(0, from)]} tone="data" weight="band" />}
      <Segments
        segments={times.map((time) => [
          [time, 0],
          [time, 1],
        ])}
        tone="data"
        weight={times.length > 60 ? 'thin' : undefined}
      />
      <Curves
        curves={[]}
        tags={[
          // A label under the axis would leave a phone no room for the ticks.
          { at: [end, 0.9], text: `${RECORDINGS[observed].words.axis} →`, tone: 'muted', isCentered: true },
          from > 0 && {
            at: [from / 2, 0.9],
            text: `${plural(untimed, 'event')} in all`,
            tone: 'data',
            isCentered: true,
          },
        ]}
      />
      <Handle
        at={[exposure, 0]}
        along="x"
        tone="data"
        label="Watch until"
        valueText={`${short(exposure)}: ${evidenceOf(values)}`}
        onMove={([until]) => set((now) => watchedUntil(now, until))}
      />
    </Chart>
  );
}

export function MainFigure(props: Props): ReactNode {
  const { values, model, pinned, mistake, readout } = props;
  const { prior, likelihood, posterior } = model;
  return (
    <Figure
      title="Prior × likelihood ∝ posterior"
      hint={<EstimateKey readout={readout} />}
      instruction="Drag the ring to watch longer."
      description={`With ${evidenceOf(values)}, the prior ${prior.name} becomes the posterior ${posterior.name}, with mean ${readout('mean').text} and standard deviation ${sig(posterior.sd)}. Shaded: the ${exactPercent(values.level)} credible interval.`}
    >
      <BeliefChart
        quantity={`Rate λ: ${rateUnits(values)}`}
        prior={prior}
        likelihood={likelihood}
        posterior={posterior}
        shade={credibleShade(model.interval, values.level)}
        pinned={pinned && { distribution: pinned.model.posterior.distribution, label: pinned.label }}
        mistake={mistake?.readout === 'next-probability' ? null : mistake}
        marksEstimates
      />
      <TimelineChart {...props} />
    </Figure>
  );
}
