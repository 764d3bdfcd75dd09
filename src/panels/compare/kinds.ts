import { PROPORTIONS, RATES, type ConjugateLine, type Parameters } from '../../math/bayes/conjugateLine';
import type { Interval } from '../../math/distributions/distribution';
import { inFull, plural, whole } from '../../ui/format';
import { tex, type Tex } from '../../ui/formula/tex';
import { BETA_PRIOR } from '../belief/betaPrior';
import type { ConjugateFamily } from '../belief/conjugate';
import { GAMMA_PRIOR } from '../belief/gammaPrior';
import type { GroupTotal, Intake } from '../intake';
import type { Values } from './inputs';

/** What is compared. Each has a conjugate prior of two parameters, to which a group's two numbers add. */
export interface Kind extends ConjugateFamily {
  readonly line: ConjugateLine;

  /** θ in words, and on an axis. */
  readonly unknown: string;
  readonly axis: string;
  readonly priorKeys: readonly ['alpha', 'beta'] | readonly ['shape', 'rate'];

  /** Of the prior's `size`. */
  readonly strengthLabel: string;
  readonly dataKeys: readonly ['heads', 'tails'] | readonly ['events', 'exposure'];

  /** Where what is counted has a name, the count stands bare. */
  describe(data: Parameters, isNamed: boolean): string;
  fromTable(group: GroupTotal): Parameters;
  readonly exampleInterval: Interval;

  /** In the parameters a and b: the mean, the variance and the normalizing constant. */
  readonly formulas: { mean: Tex; variance: Tex; constant: Tex };
}

export const KINDS: Record<Values['observed'], Kind> = {
  flips: {
    ...BETA_PRIOR,
    line: PROPORTIONS,
    unknown: 'proportion',
    axis: 'True proportion θ',
    priorKeys: ['alpha', 'beta'],

    strengthLabel: 'Prior strength α + β, in trials',
    dataKeys: ['heads', 'tails'],

    describe: ([heads, tails], isNamed) =>
      `${isNamed ? whole(heads) : plural(heads, 'success', 'successes')} in ${whole(heads + tails)}`,
    fromTable: ({ size, sum }) => [sum, size - sum],
    exampleInterval: [0.1, 0.4],

    formulas: {
      mean: tex`\frac a{a+b}`,
      variance: tex`\frac{ab}{(a+b)^2(a+b+1)}`,
      constant: tex`\frac{\Gamma(a)\,\Gamma(b)}{\Gamma(a+b)}`,
    },
  },
  counts: {
    ...GAMMA_PRIOR,
    line: RATES,
    unknown: 'rate',
    axis: 'True rate θ: events per unit of exposure',
    priorKeys: ['shape', 'rate'],

    strengthLabel: 'Prior strength β, in units of exposure',
    dataKeys: ['events', 'exposure'],

    describe: ([events, exposure], isNamed) =>
      `${isNamed ? whole(events) : plural(events, 'event')} in an exposure of ${inFull(exposure)}`,
    fromTable: ({ size, sum }) => [sum, size],
    exampleInterval: [1, 4],

    formulas: {
      mean: tex`\frac ab`,
      variance: tex`\frac a{b^2}`,
      constant: tex`\frac{\Gamma(a)}{b^a}`,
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
