import { ratio } from '../../math/arrays';
import type { Parameters } from '../../math/bayes/conjugateLine';
import { difference } from '../../math/bayes/difference';
import { afterData, expectedLeads, logBayesFactorOfTwo } from '../../math/bayes/twoGroups';
import type { Distribution, Interval, Tails } from '../../math/distributions/distribution';
import { equalTailedInterval } from '../../math/distributions/summaries';
import { shortened } from '../../ui/chart/names';
import { inFull } from '../../ui/format';
import type { PanelProps } from '../panel';
import type { Inputs, Values } from './inputs';
import { KINDS, type Kind } from './kinds';

export interface Belief {
  parameters: Parameters;
  distribution: Distribution;
  /** "Beta(31, 71)". */
  text: string;
}

export interface Group extends Belief {
  name: string;
  data: Parameters;
  /** "30 successes in 100". */
  seen: string;
  mle: number | null;
}

export interface Model {
  kind: Kind;
  /** The user's name for what is counted, or empty. */
  outcome: string;
  /** "proportion of heart attacks". */
  unknown: string;
  prior: Belief;
  groups: readonly [Group, Group];
  /** The first less the second. */
  difference: Distribution;
  sd: number;
  /** `above` is the chance that the first is the greater. */
  atZero: Tails;
  /** That chance under a prior of the same mean and this strength. */
  firstGreaterAt: (strength: number) => number;
  interval: Interval;
  /** The difference's tails at the margin, and at minus the margin. */
  atMargin: Tails;
  atMinusMargin: Tails;
  withinMargin: number;
  /** What choosing each group is expected to give up. */
  losses: readonly [number, number];
  logBayesFactor: number;
}

export type Props = PanelProps<Inputs, Model>;

export function namesOf({ names }: Values): [string, string] {
  return [shortened(names[0]!.trim() || 'A', 16), shortened(names[1]!.trim() || 'B', 16)];
}

export function model(values: Values): Model {
  const kind = KINDS[values.observed];
  const { line, priorKeys, dataKeys } = kind;
  const outcome = shortened(values['outcome-name'].trim(), 16);
  const belief = (parameters: Parameters): Belief => ({
    parameters,
    distribution: kind.distribution(...parameters),
    text: `${kind.name}(${inFull(parameters[0])}, ${inFull(parameters[1])})`,
  });
  const prior = belief([values[priorKeys[0]], values[priorKeys[1]]]);
  const group = (index: 0 | 1): Group => {
    const data = [values[dataKeys[0]][index]!, values[dataKeys[1]][index]!] as const;
    const name = namesOf(values)[index];
    return {
      ...belief(afterData(prior.parameters, data)),
      name,
      data,
      seen: kind.describe(data, outcome !== ''),
      mle: ratio(data[0], kind.size(data)),
    };
  };
  const [first, second] = [group(0), group(1)];
  const gap = difference(line, first.parameters, second.parameters);
  const [atZero, atMargin, atMinusMargin] = [
    gap.tails(0),
    gap.tails(values.margin),
    gap.tails(-values.margin),
  ];
  const [firstLead, secondLead] = expectedLeads(line, first.parameters, second.parameters, atZero);
  // A difference of the smaller tails keeps its digits.
  const within =
    atZero.above > 0.5 ? atMargin.below - atMinusMargin.below : atMinusMargin.above - atMargin.above;
  return {
    kind,
    outcome,
    unknown: outcome ? `${kind.unknown} of ${outcome}` : kind.unknown,
    prior,
    groups: [first, second],
    difference: gap,
    sd: Math.sqrt(gap.variance!),
    atZero,
    firstGreaterAt(strength) {
      const factor = strength / kind.size(prior.parameters);
      const scaled = [factor * prior.parameters[0], factor * prior.parameters[1]] as const;
      return difference(line, afterData(scaled, first.data), afterData(scaled, second.data)).tails(0).above;
    },
    interval: equalTailedInterval(gap, values.level),
    atMargin,
    atMinusMargin,
    withinMargin: values.margin > 0 ? Math.max(within, Number.MIN_VALUE) : 0,
    losses: values.better === 'greater' ? [secondLead, firstLead] : [firstLead, secondLead],
    logBayesFactor: logBayesFactorOfTwo(line, prior.parameters, [first.data, second.data]),
  };
}
