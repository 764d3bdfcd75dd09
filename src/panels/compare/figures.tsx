import type { ReactNode } from 'react';
import { times } from '../../math/arrays';
import { density, type Distribution } from '../../math/distributions/distribution';
import { niceRange, niceWithin, type Range } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import type { Curve } from '../../ui/chart/curve';
import { Curves } from '../../ui/chart/Curves';
import { densityCurve, heightIn, rangeAround, spanning, widenedFor } from '../../ui/chart/densityCurve';
import { Handle } from '../../ui/chart/Handle';
import { Switch } from '../../ui/controls/Choices';
import { Block, Figure } from '../../ui/Figure';
import { inFull } from '../../ui/format';
import { Readouts, Row } from '../../ui/Readout';
import type { Tone } from '../../ui/tone';
import { credibleShade, slipRules } from '../belief/BeliefChart';
import type { Props } from './model';
import { bayesFactorText } from './readouts';

export const GROUP_TONES = ['posterior', 'c3'] as const satisfies readonly Tone[];

type ViewProps = Props & { tools?: ReactNode };

function BothGroups({ model: { kind, prior, groups }, pinned, readout, tools }: ViewProps): ReactNode {
  const ghosts = pinned?.model.kind === kind ? pinned.model.groups : [];
  const all = [...groups, ...ghosts].map(({ distribution }) => distribution);
  const domain = niceWithin(
    prior.distribution.support,
    spanning(...all.map((one) => rangeAround(one, 4))),
    10,
  );
  const heights = all.map((one) => heightIn(domain, one));
  // A far narrower posterior runs off the top, so that the other can still be seen.
  const top = 1.2 * Math.min(Math.max(...heights), 12 * Math.min(heights[0]!, heights[1]!) || Infinity);
  const means = groups.map(({ name }, index) => `${name}: mean ${readout(`mean-${index + 1}`).text}`);
  return (
    <Figure
      title="Two posteriors"
      tools={tools}
      hint={groups.map(({ name, seen }) => `${name}: ${seen}.`).join(' ')}
      description={`The two posteriors. ${means.join('. ')}.`}
    >
      <Chart
        x={{ domain, label: kind.axis }}
        y={{ domain: [0, niceRange(0, top, 12)[1]], label: tools ? 'Posterior density' : undefined }}
      >
        <Curves
          curves={[
            ...ghosts.map(({ distribution }, index): Curve => {
              const label = index === 0 ? pinned!.label : undefined;
              return { ...densityCurve(distribution), tone: 'ghost', label };
            }),
            { ...densityCurve(prior.distribution), tone: 'prior', label: 'Prior' },
            ...groups.map(({ distribution }, index): Curve => ({
              ...densityCurve(distribution),
              tone: GROUP_TONES[index]!,
              weight: index === 0 ? 'heavy' : undefined,
              shade: { ranges: [domain] },
              label: means[index],
            })),
          ]}
        />
      </Chart>
    </Figure>
  );
}

function Difference({ values, model, pinned, mistake, set, readout, tools }: ViewProps): ReactNode {
  const { difference, groups, interval, sd } = model;
  const { margin, level } = values;
  const ghost = pinned?.model.kind === model.kind ? pinned.model.difference : null;
  const slip = mistake?.readout === 'difference-mean' ? mistake : null;
  const core = spanning(
    rangeAround(difference, 3.6),
    interval,
    rangeAround(ghost ?? difference, 3),
    slip ? [slip.value, slip.value] : interval,
  );
  const extras: Range[] = [
    [-sd, sd],
    [-margin - sd / 2, margin + sd / 2],
  ];
  const domain = niceWithin(difference.support, widenedFor(core, extras, 0.15), 10);
  // The peak has no formula, so it is looked for near the mean. One that is a pole runs off the top.
  const heightOf = (one: Distribution): number =>
    Math.max(...times(6, (i) => density(one, one.mean! + (i - 2.5) * 0.35 * Math.sqrt(one.variance!))));
  const top = 1.3 * Math.max(heightOf(difference), ghost ? heightOf(ghost) : 0);
  const name = `${groups[0].name} minus ${groups[1].name}`;
  return (
    <Figure
      title="The difference"
      tools={tools}
      hint={`Dashes mark a difference that matters, ±${inFull(margin)}.`}
      description={`${name} has mean ${readout('difference-mean').text} and standard deviation ${readout('difference-sd').text}.`}
    >
      <Chart
        x={{ domain, label: name }}
        y={{ domain: [0, niceRange(0, top, 12)[1]], label: tools ? 'Posterior density' : undefined }}
      >
        <Curves
          avoid={[[margin, 0]]}
          curves={[
            ghost && { ...densityCurve(ghost), tone: 'ghost', label: pinned!.label },
            ...[-margin, margin].map((atX): Curve => ({
              atX,
              tone: 'muted',
              line: 'dashed',
              weight: 'thin',
            })),
            { atX: 0, tone: 'ink', weight: 'thin' },
            ...slipRules(slip),
            {
              ...densityCurve(difference),
              tone: 'posterior',
              weight: 'heavy',
              shade: credibleShade(interval, level),
            },
          ]}
        />
        <Handle
          at={[domain[1] > 0 ? margin : -margin, 0]}
          along="x"
          tone="ink"
          label="The least difference that matters"
          valueText={inFull(margin)}
          onMove={([to]) => set({ margin: Math.abs(to) })}
        />
      </Chart>
    </Figure>
  );
}

/** A slip in the difference's mean is marked on the difference. */
function leadsWithDifference({ values, mistake }: Props): boolean {
  return values.view === 'difference' || mistake?.readout === 'difference-mean';
}

export function MainFigure(props: Props): ReactNode {
  const View = leadsWithDifference(props) ? Difference : BothGroups;
  return <View {...props} tools={<Switch {...props.field('view')} />} />;
}

function Decision(props: Props): ReactNode {
  return (
    <Block title="Does it matter, and which to choose?">
      <Readouts>
        {['first-by-margin', 'within-margin', 'second-by-margin', 'loss-1', 'loss-2'].map((name) => (
          <Row key={name} {...props.readout(name)} />
        ))}
        <Row label="Bayes factor">{bayesFactorText(props.model)}</Row>
      </Readouts>
    </Block>
  );
}

export function PresentedSide({ readout }: Props): ReactNode {
  return (
    <Readouts>
      <Row {...readout('loss-1')} />
      <Row {...readout('loss-2')} />
    </Readouts>
  );
}

export function SideFigures(props: Props): ReactNode {
  const View = leadsWithDifference(props) ? BothGroups : Difference;
  return (
    <>
      <View {...props} />
      <Decision {...props} />
    </>
  );
}
