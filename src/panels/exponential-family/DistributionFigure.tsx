import type { ReactNode } from 'react';
import { density } from '../../math/distributions/distribution';
import type { Point } from '../../ui/chart/axis';
import { BarReader } from '../../ui/chart/BarReader';
import { Chart } from '../../ui/chart/Chart';
import type { Curve, Tag } from '../../ui/chart/curve';
import { Curves } from '../../ui/chart/Curves';
import { densityCurve } from '../../ui/chart/densityCurve';
import { Bars, Dots } from '../../ui/chart/marks';
import { usePlot } from '../../ui/chart/plot';
import { chance, whole } from '../../ui/format';
import { useHeld } from '../../ui/useHeld';
import { frameOf, type Frame } from './frame';
import type { Props } from './model';
import { wrongEtaOf } from './ranges';
import type { Picture } from './views';
import { amount, meanText } from './wording';

/** Up to this many bars each have a tick and their value. */
const MOST_LABELED = 6;

/** The pinned distribution, and the one that a wrong η would give. */
function comparisonsOf(props: Props) {
  const { values, model, pinned, mistake } = props;
  const { family, parameters, plotted, index } = model;
  const wrong = wrongEtaOf(props);
  const isInFamily =
    wrong !== null && (typeof plotted.bend !== 'string' ? Math.abs(wrong) < 20 : wrong * plotted.eta > 0);
  const usual = isInFamily && family.fromNatural(parameters.map(({ eta }, i) => (i === index ? wrong : eta)));
  return [
    ...(pinned?.model.family === family
      ? [{ distribution: pinned.model.distribution, tone: 'ghost', label: pinned.label } as const]
      : []),
    ...(usual
      ? [
          {
            distribution: family.naturalForm({ ...values, ...usual }).distribution,
            tone: 'mistake',
            label: mistake!.label,
          } as const,
        ]
      : []),
  ];
}

function Masses({ frame, ...props }: Props & { frame: Frame }): ReactNode {
  const { distribution, family } = props.model;
  const { outcomes, step } = useHeld(frame);
  const heights = outcomes.map((x) => density(distribution, x));
  const bars = { heights, start: outcomes[0], step, tone: 'posterior' } as const;
  const name = (x: number): string => family.outcomes.name?.(x, props.values) ?? whole(x);
  const { y, em, box } = usePlot();
  const isFew = outcomes.length <= MOST_LABELED;
  const gap = isFew ? 0.5 : 0.16;
  const valueOver = (x: number, i: number): Tag => ({
    at: [x, y.invert(Math.max(box.top, y(heights[i]!) - em))],
    text: chance(heights[i]! || Number.MIN_VALUE),
    tone: 'posterior',
    isCentered: true,
  });
  return (
    <>
      <Bars {...bars} gap={gap} look="light" />
      <Bars {...bars} gap={gap} look="outline" />
      <Curves
        curves={comparisonsOf(props).map(({ distribution: other, ...stroke }): Curve => ({
          points: outcomes.flatMap((x) =>
            [-0.5, 0.5].map((side): Point => [x + side * step, density(other, x)]),
          ),
          ...stroke,
        }))}
        tags={isFew ? outcomes.map(valueOver) : []}
        avoid={props.model.shares ?? []}
        avoidBars={{ low: outcomes[0]! - step / 2, binWidth: step, densities: heights }}
      />
      <BarReader
        {...bars}
        label="The probability of each outcome"
        describe={(x, p) => `p(${name(x)}) = ${chance(p || Number.MIN_VALUE)}`}
      />
    </>
  );
}

function Density(props: Props): ReactNode {
  const { distribution } = props.model;
  return (
    <Curves
      curves={[
        ...comparisonsOf(props).map(({ distribution: other, ...stroke }) => ({
          ...densityCurve(other),
          ...stroke,
        })),
        {
          ...densityCurve(distribution),
          tone: 'posterior',
          weight: 'heavy',
          label: 'p(x | η)',
          shade: { ranges: [[-1e300, 1e300]] },
        },
      ]}
    />
  );
}

function keyOf(
  { model: { data, shares } }: Props,
  dots: readonly Point[],
  { range, height, outcomes, step }: Frame,
): string {
  const first = data.n > data.start.length ? `’s first ${data.start.length} points` : '';
  return [
    data.n > 0 &&
      (shares
        ? 'The dots are each outcome’s share of the data.'
        : `The dots on the axis are the data${first}.`),
    dots.some(([x, y]) => x < range[0] || x > range[1] || y > height) && 'Not all are in view.',
    outcomes.length > 0 && step > 1 && `One outcome in ${whole(step)} has a bar.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function distributionPicture(props: Props): Picture {
  const { values, model } = props;
  const { distribution, family, plotted, shares, data } = model;
  const frame = frameOf(props);
  const { range, outcomes, step } = frame;
  const { label, name } = family.outcomes;
  const dots = shares ?? data.start.map((x): Point => [x, 0]);
  const isLabeled = distribution.isDiscrete && outcomes.length <= MOST_LABELED;
  return {
    title: 'The distribution p(x | η)',
    hint: keyOf(props, dots, frame),
    description: `At ${plotted.names.symbol} = ${amount(plotted.eta, 3)}, ${plotted.names.mean} is ${meanText(model, plotted.mean)}.`,
    chart: (
      <Chart
        x={{
          label,
          domain: distribution.isDiscrete ? [range[0] - 0.6 * step, range[1] + 0.6 * step] : range,
          whole: distribution.isDiscrete,
          ...(isLabeled && name && { ticks: outcomes, format: (x) => name(x, values) }),
        }}
        y={{ domain: [0, frame.height], label: distribution.isDiscrete ? 'Probability' : 'Density' }}
      >
        {distribution.isDiscrete ? <Masses {...props} frame={frame} /> : <Density {...props} />}
        <Dots points={dots} tone="data" size={0.36} />
      </Chart>
    ),
  };
}
