import { density, type Distribution, type Interval } from '../../math/distributions/distribution';
import type { Point } from '../../ui/chart/axis';
import type { Curve } from '../../ui/chart/curve';
import { plural } from '../../ui/format';
import { densityCurve } from '../../ui/chart/densityCurve';
import type { Tone } from '../../ui/tone';
import { asInputs } from './edits';
import { FAMILY_NAMES } from './inputs';
import { grainOf, hasFewValues, wholeNumbersIn, type Observed } from './layout';
import type { Props } from './model';
import { nameOf } from './wording';

/** Another distribution in the figure. */
export interface Overlay {
  distribution: Distribution;
  tone: Tone;
  label: string;
  line?: 'dashed';
}

export function overlaysOf({ values, model: { limit, data }, pinned }: Props): Overlay[] {
  const fit = typeof data?.fit === 'object' ? data.fit : null;
  const isAtFit =
    fit &&
    Object.entries(asInputs(values.family, fit.parameters)).every(
      ([key, best]) => values[key as 'mu'] === best,
    );
  const overlays: (Overlay | null | false)[] = [
    pinned && {
      distribution: pinned.model.distribution,
      tone: 'ghost',
      label: `Pinned: ${nameOf(pinned.values)}`,
    },
    limit && {
      distribution: limit.distribution,
      tone: 'c3',
      line: 'dashed',
      label: FAMILY_NAMES[limit.id],
    },
    fit && !isAtFit && { distribution: fit.distribution, tone: 'data', label: 'Best fit' },
  ];
  return overlays.filter((overlay) => !!overlay);
}

/** The data, or else the drawn sample. */
export function observedOf({ values, model: { data, sample } }: Props): Observed | null {
  if (!data)
    return sample && { cdf: sample.cdf, size: values.draws, grain: 0, label: plural(values.draws, 'draw') };
  const { size } = data.tally;
  return { cdf: data.cdf, size, grain: grainOf(data.tally), label: plural(size, 'value') };
}

/** Places that a curve must pass through: a narrow peak, and both sides of a jump at an end. */
function focusOf(distribution: Distribution, [from, to]: Interval): number[] {
  const sliver = (to - from) * 1e-9;
  const ends = distribution.support.flatMap((end) => [end - sliver, end + sliver]);
  return [...densityCurve(distribution).focus!, ...ends];
}

export function heightCurve({ distribution, ...stroke }: Overlay, domain: Interval): Curve {
  if (distribution.isDiscrete && hasFewValues(domain))
    return {
      ...stroke,
      weight: 'thin',
      points: wholeNumbersIn(domain).map((k) => [k, density(distribution, k)]),
    };
  const f = (x: number): number => density(distribution, distribution.isDiscrete ? Math.round(x) : x);
  return { ...stroke, f, focus: focusOf(distribution, domain) };
}

export function stairs(cdf: (x: number) => number, xs: readonly number[], [from, to]: Interval): Point[] {
  let level = cdf(from);
  const points: Point[] = [[from, level]];
  for (const x of xs) points.push([x, level], [x, (level = cdf(x))]);
  return [...points, [to, level]];
}

export function cumulativeCurve({ distribution, ...stroke }: Overlay, domain: Interval): Curve {
  const f = (x: number): number => distribution.tails(x).below;
  return distribution.isDiscrete && hasFewValues(domain)
    ? { ...stroke, points: stairs(f, wholeNumbersIn(domain), domain) }
    : { ...stroke, f, focus: focusOf(distribution, domain) };
}
