import { times } from '../../math/arrays';
import type { Distribution } from '../../math/distributions/distribution';
import { condensed } from '../../math/distributions/fit/condensed';
import { observations, type Observations } from '../../math/distributions/fit/observations';
import { logLikelihood, orderStatistics, tallyOf, type Tally } from '../../math/distributions/fit/tally';
import type { Point } from '../../ui/chart/axis';
import { plural, short } from '../../ui/format';
import { FAMILIES, FAMILY_IDS } from './families/list';
import { keysOf, type Family, type Parameters } from './family';
import type { FamilyId, ParameterKey } from './inputs';

/** A family's best member for some data. */
export interface Fit {
  /** The fitted ones only. */
  readonly parameters: Partial<Parameters>;
  readonly distribution: Distribution;
  readonly logLikelihood: number;
  /** 2k − 2 log L, for k fitted parameters. */
  readonly aic: number;
}

export function fittedKeys(family: Family): ParameterKey[] {
  return keysOf(family).filter((key) => !family.parameters[key].isGiven);
}

const MAX_NAMED = 3;

/** Names the values that no member of the family could give. */
function outsideSupport(data: Observations, family: Family, given: Parameters): string | null {
  const support = family.dataSupport(given);
  // A continuous family's support has no gaps.
  if (family.group !== 'Counts' && support.holds(data.least) && support.holds(data.greatest)) return null;
  const { values, counts } = tallyOf(data.values);
  const named: string[] = [];
  let total = 0;
  for (let i = 0; i < values.length; i++) {
    if (support.holds(values[i]!)) continue;
    total += counts[i]!;
    if (named.length <= MAX_NAMED) named.push(named.length < MAX_NAMED ? short(values[i]!, 15) : '…');
  }
  return total === 0
    ? null
    : `It takes only ${support.text}, and ${plural(total, 'value is', 'values are')} not: ${named.join(', ').concat('.').replace('….', '…')}`;
}

/** The maximum likelihood fit, or in a sentence why there is none. */
export function fitOf(column: Float64Array, id: FamilyId, given: Parameters): Fit | string {
  const data = observations(column);
  const family = FAMILIES[id];
  const keys = fittedKeys(family);
  const outside = outsideSupport(data, family, given);
  if (outside) return outside;
  if (data.least === data.greatest && keys.length > 1 && id !== 'discrete-uniform')
    return 'It takes at least two different values to fit a spread.';
  const found = family.fit(data, given);
  if (typeof found === 'string') return found;
  const { logLikelihood: known, ...parameters } = found;
  const distribution = family.distribution({ ...given, ...parameters });
  const best =
    known ?? logLikelihood(distribution, distribution.isDiscrete ? tallyOf(column) : condensed(column));
  if (![best, ...Object.values(parameters)].every(Number.isFinite))
    return 'The likelihood grows without bound for this data.';
  return { parameters, distribution, logLikelihood: best, aic: 2 * keys.length - 2 * best };
}

/** One line of the ranking by AIC. */
export interface Ranked {
  readonly id: FamilyId;
  readonly fit: Omit<Fit, 'distribution'> | string;
}

export interface RankingRequest {
  readonly column: Float64Array;
  /** Masses and densities are in different units, so only one kind is ranked. */
  readonly isDiscrete: boolean;
  /** The number of trials, if it is on screen. Without it, the families that need it are left out. */
  readonly n: number | null;
}

/** Fits each regular family of one kind, and sorts them from the lowest AIC to those with no fit. */
export function* rankFamilies({
  column,
  isDiscrete,
  n,
}: RankingRequest): Generator<{ fraction: number }, Ranked[], void> {
  const ids = FAMILY_IDS.filter((id) => {
    const { group, isIrregular, parameters } = FAMILIES[id];
    return (group === 'Counts') === isDiscrete && !isIrregular && (n !== null || !('n' in parameters));
  });
  const ranked: Ranked[] = [];
  for (const id of ids) {
    yield { fraction: ranked.length / ids.length };
    const fit = fitOf(column, id, { n } as Parameters);
    // A distribution holds functions, which cannot leave a worker.
    ranked.push({
      id,
      fit:
        typeof fit === 'string'
          ? fit
          : { parameters: fit.parameters, logLikelihood: fit.logLikelihood, aic: fit.aic },
    });
  }
  const aicOf = ({ fit }: Ranked): number => (typeof fit === 'string' ? Number.MAX_VALUE : fit.aic);
  return ranked.sort((a, b) => aicOf(a) - aicOf(b));
}

const MAX_POINTS = 150;

/**
 * Value number i of N, in order, against the quantile at (i − ½) / N.
 * Large data is thinned, least in its tails.
 */
export function quantilePairs(data: Tally, distribution: Distribution): Point[] {
  const spaced = (i: number): number =>
    Math.round(((data.size - 1) * (1 - Math.cos((Math.PI * i) / (MAX_POINTS - 1)))) / 2);
  const ranks =
    data.size <= MAX_POINTS ? times(data.size, (i) => i) : [...new Set(times(MAX_POINTS, spaced))];
  const observed = orderStatistics(data, ranks);
  return ranks.map((rank, i) => [distribution.quantile((rank + 0.5) / data.size), observed[i]!]);
}
