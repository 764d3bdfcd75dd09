import type { ComponentProps, ReactNode } from 'react';
import { clamp } from '../../math/arrays';
import { density, type Distribution } from '../../math/distributions/distribution';
import { momentsOf } from '../../math/summaries/moments';
import { columnOf, NO_DATA } from '../../scenario/data';
import { niceRange, niceWithin, padded, type Point, type Range } from '../../ui/chart/axis';
import { Chart } from '../../ui/chart/Chart';
import type { Curve, Shade } from '../../ui/chart/curve';
import { CurvesOverData, DataPoints, MAX_HANDLES } from '../../ui/chart/DataPoints';
import {
  densityCurve,
  heightIn,
  labelIn,
  peakOf,
  rangeAround,
  signpost,
  spanning,
  widenedFor,
  widthOf,
} from '../../ui/chart/densityCurve';
import { Dots, type DotShape } from '../../ui/chart/marks';
import { exactPercent } from '../../ui/format';
import type { Tone } from '../../ui/tone';
import type { Mistake } from '../question';

/** A distribution over the unknown. `name` follows its role in its label: "Prior Beta(2, 2)". */
export interface Belief {
  readonly distribution: Distribution;
  readonly name?: string;
}

/** Another curve to set against the posterior, such as the belief that a wrong answer stands for. */
export interface Contrast {
  readonly distribution: Distribution;
  readonly tone: Tone;
  readonly label: string;
}

export interface BeliefChartProps {
  /** The unknown, for the axis. */
  quantity: string;
  prior: Belief;
  /** Scaled to an area of 1. Null with no data, when prior and posterior are one curve. */
  likelihood: Belief | null;
  posterior: Belief;
  shade: Shade;
  pinned?: { distribution: Distribution; label: string } | null;
  /** A slip that is a value of the unknown. It is marked beside the right answer. */
  mistake?: Mistake | null;
  contrasts?: readonly Contrast[];
  /** Earlier posteriors, drawn faintly. */
  traces?: readonly Distribution[];
  /**
   * The posterior once all the data is in. The axes leave room for it, so that they hold still until then.
   */
  eventual?: Distribution;
  /** Marks the peak of the likelihood, and the posterior's mode and mean. `EstimateKey` names them. */
  marksEstimates?: boolean;
  /** Data in the unknown's own units, to stand along the foot. */
  points?: ComponentProps<typeof DataPoints>;
  grow?: number;
  /** Further marks, such as a handle. */
  children?: ReactNode;
}

export function credibleShade(interval: Range, level: number): Shade & { text: string } {
  return { ranges: [interval], text: `${exactPercent(level)} credible interval`, brief: exactPercent(level) };
}

/** A line at a wrong value of the unknown, and one at the right answer. */
export function slipRules(mistake: Mistake | false | null | undefined): Curve[] {
  if (!mistake) return [];
  return [
    { atX: mistake.value, tone: 'mistake', label: mistake.label },
    { atX: mistake.answer, tone: 'posterior', weight: 'thin', label: 'Answer' },
  ];
}

/**
 * The posteriors, and as much of the rest as leaves them more than a hairline.
 * Points that can be dragged come first.
 */
function domainOf(
  { prior, likelihood, posterior, eventual, points }: BeliefChartProps,
  posteriors: readonly Distribution[],
): Range {
  const [least, greatest] = posterior.distribution.support;
  const isBounded = Number.isFinite(greatest - least);
  const { n, min, max } = momentsOf(columnOf(points?.data ?? NO_DATA));
  const hasHandles = n > 0 && n <= MAX_HANDLES;
  const core = spanning(...posteriors.map((one) => rangeAround(one, isBounded ? 5.5 : 4)));
  const extras: (Range | false | null | undefined)[] = isBounded
    ? [[least, greatest]]
    : [
        eventual && rangeAround(eventual, 4),
        hasHandles && padded([min, max], 0.06),
        likelihood && rangeAround(likelihood.distribution, 3),
        rangeAround(prior.distribution, 0.5),
        rangeAround(prior.distribution, 2.4),
      ];
  const wanted = widenedFor(
    core,
    extras.filter((range) => !!range),
    hasHandles ? 0.05 : 0.15,
  );
  return niceWithin([least, greatest], wanted, isBounded ? 6 : 10);
}

const ESTIMATE_MARKS = [
  ['data', 'circle', 0.34],
  ['posterior', 'triangle', 0.38],
  ['posterior', 'diamond', 0.36],
] as const satisfies readonly [Tone, DotShape, number][];

/** Prior × likelihood ∝ posterior, for any one unknown. It goes in a `Figure`. */
export function BeliefChart(props: BeliefChartProps): ReactNode {
  const { prior, likelihood, posterior, pinned, mistake, contrasts = [], traces = [], points } = props;
  const posteriors = [posterior, pinned, ...contrasts].flatMap((one) => one?.distribution ?? []);
  const domain = domainOf(props, posteriors);
  const tallest = (all: readonly (Distribution | undefined)[]): number =>
    Math.max(...all.map((one) => (one ? heightIn(domain, one) : 0)));
  // The other curves get room unless they would flatten the posteriors.
  const needed = tallest(posteriors) || 1;
  const top =
    1.12 *
    clamp(tallest([prior.distribution, likelihood?.distribution, props.eventual]), needed, 2.5 * needed);

  const center = peakOf(posterior.distribution);
  const titled = (role: string, { name }: Belief): string => (name ? `${role} ${name}` : role);
  const beside = (belief: Belief, role: string, tone: Tone): Curve => {
    const [peak, width] = [peakOf(belief.distribution), widthOf(belief.distribution)];
    const label = labelIn(domain, belief.distribution, titled(role, belief));
    return {
      ...densityCurve(belief.distribution),
      tone,
      label,
      brief: role,
      labelNear: peak + (peak < center ? -0.8 : 0.8) * width,
    };
  };
  const onCurve = (belief: Belief | null, estimate: 'mode' | 'mean'): Point[] => {
    const at = belief?.distribution[estimate] ?? null;
    return at === null ? [] : [[at, density(belief!.distribution, at)]];
  };
  const marks = props.marksEstimates
    ? [onCurve(likelihood, 'mode'), onCurve(posterior, 'mode'), onCurve(posterior, 'mean')]
    : [];

  return (
    <Chart
      grow={props.grow}
      x={{ domain, label: props.quantity }}
      y={{
        domain: [0, niceRange(0, top, 12)[1]],
        label: likelihood ? 'Density, with the likelihood scaled to match' : 'Density',
      }}
    >
      <CurvesOverData
        data={points?.data ?? NO_DATA}
        avoid={marks.flat()}
        curves={[
          ...traces.map((trace): Curve => ({ ...densityCurve(trace), tone: 'posterior', weight: 'faint' })),
          pinned && { ...densityCurve(pinned.distribution), tone: 'ghost', label: pinned.label },
          ...slipRules(mistake),
          ...contrasts.map(({ distribution, tone, label }) => ({
            ...densityCurve(distribution),
            tone,
            label,
          })),
          likelihood && beside(prior, 'Prior', 'prior'),
          likelihood && beside(likelihood, 'Likelihood', 'data'),
          {
            ...densityCurve(posterior.distribution),
            tone: 'posterior',
            weight: 'heavy',
            shade: props.shade,
            brief: likelihood ? 'Posterior' : 'Prior and posterior',
            label: titled(likelihood ? 'Posterior' : 'Prior and posterior', posterior),
          },
        ]}
        tags={[
          likelihood && signpost(domain, prior.distribution, 'Prior', 'prior', 0.3 * top),
          likelihood && signpost(domain, likelihood.distribution, 'Likelihood', 'data', 0.45 * top),
        ]}
      />
      {marks.map((at, index) => {
        const [tone, shape, size] = ESTIMATE_MARKS[index]!;
        return <Dots key={shape} points={at} tone={tone} shape={shape} size={size} />;
      })}
      {points && <DataPoints {...points} />}
      {props.children}
    </Chart>
  );
}
