import { times } from '../../math/arrays';
import { density, type Distribution, type Interval } from '../../math/distributions/distribution';
import { empiricalCdf, tally, tallyOf, type Tally } from '../../math/distributions/fit/tally';
import { plotRange, probabilityBetween, probabilityOutside } from '../../math/distributions/summaries';
import { memoByObject, memoOfLatest } from '../../math/memo';
import { seededRandom } from '../../math/random/random';
import { columnOf } from '../../scenario/data';
import type { JobState } from '../../ui/job/useJob';
import type { PanelProps } from '../panel';
import { FAMILIES } from './families/list';
import { keysOf, type Family, type Limit } from './family';
import { fitOf, type Fit, type Ranked, type RankingRequest } from './fitting';
import { spec, type Inputs, type Values } from './inputs';

export type Props = PanelProps<Inputs, Model>;

export interface Model {
  readonly family: Family;
  readonly distribution: Distribution;
  /** The range that shows it in a figure. */
  readonly frame: Interval;
  /** The range, with an infinite end where it has no bound. */
  readonly low: number;
  readonly high: number;
  readonly between: Chance;
  /** P(X ≤ low or X ≥ high). */
  readonly inTails: Chance;
  /** Whichever of those two is shaded, and where. */
  readonly shaded: Chance;
  readonly ranges: readonly Interval[];
  readonly density: number;
  readonly quantile: number;
  /** The limit laid over it, and the shaded probability by that limit. */
  readonly limit: (Limit & { readonly shaded: Chance }) | null;
  readonly sample: { readonly cdf: (x: number) => number; readonly shadedCount: number } | null;
  readonly data: {
    readonly tally: Tally;
    readonly cdf: (x: number) => number;
    readonly fit: Fit | string;
  } | null;
  /** Null until the worker has made it. */
  readonly ranking: readonly Ranked[] | null;
}

/** A probability, and 1 minus it with its own digits. */
export interface Chance {
  readonly p: number;
  readonly complement: number;
}

function chanceBetween(distribution: Distribution, low: number, high: number): Chance {
  const p = probabilityBetween(distribution, low, high);
  return { p, complement: p === 0 ? 1 : probabilityOutside(distribution, low, high) };
}

/**
 * The whole numbers in a range, or strictly inside it.
 * Half a step more on each side is the continuity correction.
 */
export function innerRange(isDiscrete: boolean, low: number, high: number, isStrict: boolean): Interval {
  if (!isDiscrete) return [low, high];
  return isStrict
    ? [Math.floor(low) + 0.5, Math.ceil(high) - 0.5]
    : [Math.ceil(low) - 0.5, Math.floor(high) + 0.5];
}

/** P(X = x), P(X ≤ x) and P(X ≥ x), for a whole number of the support. */
export function chancesAt(distribution: Distribution, x: number): Chance[] {
  const [upTo, before] = [distribution.tails(x), distribution.tails(x - 1)];
  return [
    { p: Math.max(Number.MIN_VALUE, density(distribution, x)), complement: before.below + upTo.above },
    { p: upTo.below, complement: upTo.above },
    { p: before.above, complement: before.below },
  ];
}

const flipped = ({ p, complement }: Chance): Chance => ({ p: complement, complement: p });

const latestUniforms = memoOfLatest<(x: number) => number>();

/**
 * A draw is the quantile of a uniform number, so it is at or below x exactly when that number is at or
 * below P(X ≤ x). Counting the uniform numbers therefore gives the sample's histogram under any parameters,
 * with no quantile computed.
 */
function sampleCdf(distribution: Distribution, { seed, draws }: Values): (x: number) => number {
  const uniformCdf = latestUniforms(spec, `${seed} ${draws}`, () =>
    empiricalCdf(tally(times(draws, seededRandom(seed)))),
  );
  return (x) => uniformCdf(distribution.tails(x).below);
}

const cdfOf = memoByObject(empiricalCdf);
const latestFit = memoOfLatest<Fit | string>();

/**
 * The selected family's fit. It is made again only when the data, the family or a given parameter changes.
 */
export function rememberedFit(values: Values): Fit | string | null {
  const column = columnOf(values.data);
  if (column.length === 0) return null;
  const family = FAMILIES[values.family];
  const given = keysOf(family).flatMap((key) => (family.parameters[key].isGiven ? values[key] : []));
  return latestFit(column, [values.family, ...given].join(), () => fitOf(column, values.family, values));
}

export function rankingRequest(values: Values): RankingRequest | null {
  const column = columnOf(values.data);
  const { group, parameters } = FAMILIES[values.family];
  return column.length === 0
    ? null
    : { column, isDiscrete: group === 'Counts', n: 'n' in parameters ? values.n : null };
}

export function model(values: Values, job: JobState<Ranked[]>): Model {
  const family = FAMILIES[values.family];
  const distribution = family.distribution(values);
  const [low, high] = [values.low ?? -Infinity, values.high ?? Infinity];
  const isTails = values.region === 'tails';
  const between = chanceBetween(distribution, low, high);
  const inTails = flipped(
    chanceBetween(distribution, ...innerRange(distribution.isDiscrete, low, high, true)),
  );
  const [from, to] = innerRange(distribution.isDiscrete, low, high, isTails);

  const limit = family.limits(values).find(({ id }) => id === values.limit);
  const byLimit = limit && chanceBetween(limit.distribution, from, to);
  const cdf = values.draws > 0 && values.data.columns.length === 0 ? sampleCdf(distribution, values) : null;
  const innerShare = cdf ? Math.max(0, cdf(to) - cdf(from)) : 0;
  const fit = rememberedFit(values);
  const data = fit && tallyOf(columnOf(values.data));
  return {
    family,
    distribution,
    frame: plotRange(distribution),
    low,
    high,
    between,
    inTails,
    shaded: isTails ? inTails : between,
    ranges: isTails
      ? [
          [-Infinity, low],
          [high, Infinity],
        ]
      : [[low, high]],
    density: density(distribution, values.at),
    quantile: distribution.quantile(values.below),
    limit: limit && byLimit ? { ...limit, shaded: isTails ? flipped(byLimit) : byLimit } : null,
    sample: cdf && { cdf, shadedCount: Math.round(values.draws * (isTails ? 1 - innerShare : innerShare)) },
    data: fit && data ? { tally: data, cdf: cdfOf(data), fit } : null,
    ranking: job.result,
  };
}
