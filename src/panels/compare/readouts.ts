import { standardDeviation } from '../../math/distributions/summaries';
import { exactPercent, inFull, percent, sig, withoutNoise } from '../../ui/format';
import { endsOf, type ReadoutData } from '../readout';
import type { Values } from './inputs';
import type { Model } from './model';

/** A chance as a percentage, whose complement is known with its own digits. */
function asChance(value: number, complement: number): Omit<ReadoutData, 'name' | 'label'> {
  return { value, isProbability: true, format: (p) => percent(p, complement) };
}

export function readouts(model: Model, values: Values): ReadoutData[] {
  const { groups, difference, sd, interval, atZero, atMargin, atMinusMargin } = model;
  const [{ name: a }, { name: b }] = groups;
  const margin = inFull(values.margin);
  return [
    {
      name: 'first-greater',
      label: `Chance that ${a} is above ${b}`,
      ...asChance(atZero.above, atZero.below),
    },
    {
      name: 'difference-mean',
      label: `Mean of ${a} minus ${b}`,
      value: difference.mean,
      scale: sd,
      isListed: true,
    },
    { name: 'difference-sd', label: 'Standard deviation of the difference', value: sd, isListed: true },
    ...endsOf('difference', `${exactPercent(values.level)} interval of the difference`, interval, {
      scale: interval[1] - interval[0],
    }),
    {
      name: 'first-by-margin',
      label: `${a} above by over ${margin}`,
      ...asChance(atMargin.above, atMargin.below),
    },
    {
      name: 'within-margin',
      label: `Within ${margin} of each other`,
      ...asChance(model.withinMargin, atMargin.above + atMinusMargin.below),
    },
    {
      name: 'second-by-margin',
      label: `${b} above by over ${margin}`,
      ...asChance(atMinusMargin.below, atMinusMargin.above),
    },
    ...groups.flatMap(({ name, distribution }, index): ReadoutData[] => [
      { name: `loss-${index + 1}`, label: `Expected loss of choosing ${name}`, value: model.losses[index]! },
      {
        name: `mean-${index + 1}`,
        label: `Posterior mean of ${name}`,
        value: distribution.mean,
        scale: standardDeviation(distribution)!,
        isListed: true,
      },
    ]),
    {
      name: 'log-bayes-factor',
      label: 'Log Bayes factor of two values against one shared',
      value: model.logBayesFactor,
      format: (log) => sig(withoutNoise(log, 1)),
      isListed: true,
    },
  ];
}

/** The Bayes factor as odds that a reader can say: "3.2 to 1 for one value". */
export function bayesFactorText({ logBayesFactor: log }: Model): string {
  if (Math.abs(log) < 0.005) return 'even';
  const odds = Math.abs(log) > 700 ? 'over 10³⁰⁰' : sig(Math.exp(Math.abs(log)));
  return `${odds} to 1 for ${log > 0 ? 'two values' : 'one value'}`;
}
