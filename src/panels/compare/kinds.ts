import { betaFromInterval } from '../../math/bayes/betaFromInterval';
import { PROPORTIONS, RATES, type ConjugateLine, type Parameters } from '../../math/bayes/conjugateLine';
import { gammaFromInterval } from '../../math/bayes/priorFromInterval';
import type { Interval } from '../../math/distributions/distribution';
import { roundTo } from '../../math/simplest';
import { plural, short, whole } from '../../ui/format';
import { raw, type Tex } from '../../ui/formula/tex';
import { fittedShape } from '../belief/fittedShape';
import type { GroupTotal, Intake } from '../intake';
import type { Values } from './inputs';

/** What is compared. Each has a conjugate prior of two parameters, to which a group's two numbers add. */
export interface Kind {
  readonly line: ConjugateLine;
  readonly family: string;
  /** θ in words, and on an axis. */
  readonly unknown: string;
  readonly axis: string;
  readonly priorKeys: readonly ['alpha', 'beta'] | readonly ['shape', 'rate'];
  readonly parameterNames: readonly [string, string];
  /** Of the prior's `size`. */
  readonly strengthLabel: string;
  readonly dataKeys: readonly ['heads', 'tails'] | readonly ['events', 'exposure'];
  /** The trials or the exposure in a group's data. */
  size(data: Parameters): number;
  /** Where what is counted has a name, the count stands bare. */
  describe(data: Parameters, isNamed: boolean): string;
  fromTable(group: GroupTotal): Parameters;
  readonly exampleInterval: Interval;
  fromInterval(interval: Interval, level: number): Parameters;
  /** In the parameters a and b: the mean, the variance and the normalizing constant. */
  readonly formulas: { mean: Tex; variance: Tex; constant: Tex };
}

export const KINDS: Record<Values['observed'], Kind> = {
  flips: {
    line: PROPORTIONS,
    family: 'Beta',
    unknown: 'proportion',
    axis: 'True proportion θ',
    priorKeys: ['alpha', 'beta'],
    parameterNames: ['First shape', 'Second shape'],
    strengthLabel: 'Prior strength α + β, in trials',
    dataKeys: ['heads', 'tails'],
    size: ([heads, tails]) => heads + tails,
    describe: ([heads, tails], isNamed) =>
      `${isNamed ? whole(heads) : plural(heads, 'success', 'successes')} in ${whole(heads + tails)}`,
    fromTable: ({ size, sum }) => [sum, size - sum],
    exampleInterval: [0.1, 0.4],
    fromInterval(interval, level) {
      const { a, b } = betaFromInterval(interval, level);
      return [fittedShape(a), fittedShape(b)];
    },
    formulas: {
      mean: raw(String.raw`\frac a{a+b}`),
      variance: raw(String.raw`\frac{ab}{(a+b)^2(a+b+1)}`),
      constant: raw(String.raw`\frac{\Gamma(a)\,\Gamma(b)}{\Gamma(a+b)}`),
    },
  },
  counts: {
    line: RATES,
    family: 'Gamma',
    unknown: 'rate',
    axis: 'True rate θ: events per unit of exposure',
    priorKeys: ['shape', 'rate'],
    parameterNames: ['Shape', 'Rate parameter'],
    strengthLabel: 'Prior strength β, in units of exposure',
    dataKeys: ['events', 'exposure'],
    size: ([, exposure]) => exposure,
    describe: ([events, exposure], isNamed) =>
      `${isNamed ? whole(events) : plural(events, 'event')} in an exposure of ${short(exposure, 12)}`,
    fromTable: ({ size, sum }) => [sum, size],
    exampleInterval: [1, 4],
    fromInterval(interval, level) {
      const { shape, rate } = gammaFromInterval(interval, level);
      return [fittedShape(shape), roundTo(rate, 10)];
    },
    formulas: {
      mean: raw(String.raw`\frac ab`),
      variance: raw(String.raw`\frac a{b^2}`),
      constant: raw(String.raw`\frac{\Gamma(a)}{b^a}`),
    },
  },
};

export function intake({ observed }: Values): Intake<Values> {
  const kind = KINDS[observed];
  return {
    kind: 'groups',
    outcome: observed,
    take: (groups) => ({
      names: groups.map(({ label }) => label),
      'outcome-name': '',
      [kind.dataKeys[0]]: groups.map((group) => kind.fromTable(group)[0]),
      [kind.dataKeys[1]]: groups.map((group) => kind.fromTable(group)[1]),
    }),
  };
}
