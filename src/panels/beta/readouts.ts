import { chance, exactPercent, plural, short } from '../../ui/format';
import type { ReadoutData } from '../readout';
import type { Values } from './inputs';
import { shadesHighestDensity, type Model } from './model';
import { wordsOf } from './wording';

const inFull = (value: number): string => short(value, 13);
const asLog = (value: number): string => short(value, 6);

export function readouts(model: Model, values: Values): ReadoutData[] {
  const { posterior, highestDensity, threshold } = model;
  const { heads, trial, count } = wordsOf(values);
  const [level, cut, coming] = [
    exactPercent(values.level),
    short(values.threshold, 12),
    plural(values.future, trial),
  ];
  const mean = {
    value: posterior.mean,
    isProbability: true,
    format: (p: number) => chance(p, posterior.meanTails),
  };
  const [left, right] = highestDensity;
  const ends = (
    prefix: string,
    name: string,
    interval: readonly (number | null)[],
    rest: Partial<ReadoutData>,
  ): ReadoutData[] =>
    interval.map((value, end) => ({
      name: `${prefix}-${end ? 'high' : 'low'}`,
      label: `${level} ${name} interval, ${end ? 'to' : 'from'}`,
      value,
      scale: posterior.sd,
      ...rest,
    }));
  const listed: ReadoutData[] = [
    { name: 'posterior-alpha', label: 'Posterior shape α + m', value: posterior.a, format: inFull },
    { name: 'posterior-beta', label: 'Posterior shape β + N − m', value: posterior.b, format: inFull },
    { name: 'sd', label: 'Posterior standard deviation', value: posterior.sd },
    ...ends('hdi', 'highest-density', left && !right ? left : [null, null], {
      why:
        left && right
          ? `two pieces: up to ${chance(left[1])} and from ${chance(right[0])}`
          : 'flat: none is unique',
    }),
    {
      name: 'below-threshold',
      label: `Probability that μ is below ${cut}`,
      value: threshold.below,
      isProbability: true,
      format: (p) => chance(p, threshold.above),
    },
    { name: 'density-at-threshold', label: `Posterior density at ${cut}`, value: threshold.density },
    {
      name: 'log-bayes-factor',
      label: `Log Bayes factor of this prior against μ = ${cut} exactly`,
      value: threshold.logBayesFactor,
      format: asLog,
    },
    {
      name: 'future-probability',
      label: `Chance of exactly ${count(values['future-heads'])} in the next ${coming}`,
      value: model.chanceOfChosen,
      isProbability: true,
    },
    {
      name: 'future-sd',
      label: `Standard deviation of the number of ${heads} in the next ${coming}`,
      value: Math.sqrt(model.forecast.variance!),
    },
    {
      name: 'log-evidence',
      label: `Log evidence of this sequence of ${trial}s`,
      value: model.logEvidence,
      format: asLog,
    },
  ];
  return [
    { name: 'next-heads', label: `Chance of ${heads} in the next ${trial}`, ...mean },
    {
      name: 'mle',
      label: 'Maximum likelihood estimate',
      value: model.mle,
      isProbability: true,
      why: `no ${trial}s yet`,
    },
    {
      name: 'map',
      label: 'Posterior mode (MAP)',
      value: posterior.distribution.mode,
      isProbability: true,
      why: posterior.a === 1 && posterior.b === 1 ? 'flat: no peak' : 'two peaks',
    },
    { name: 'mean', label: 'Posterior mean', ...mean },
    // The answer's sentence gives the region that is shaded.
    ...ends('interval', 'equal-tailed', model.interval, { isListed: shadesHighestDensity(values, model) }),
    ...listed.map((readout) => ({ ...readout, isListed: true })),
  ];
}
