import { asLog, chance, exactPercent, inFull, plural } from '../../ui/format';
import { meanChance } from '../belief/betaPrior';
import { parameterText } from '../belief/conjugate';
import { endsOf, listed, lowerTail, type ReadoutData } from '../readout';
import type { Values } from './inputs';
import { shadesHighestDensity, type Model } from './model';
import { wordsOf } from './wording';

export function readouts(model: Model, values: Values): ReadoutData[] {
  const { posterior, highestDensity, threshold } = model;
  const { heads, trial, count } = wordsOf(values);
  const [level, cut] = [exactPercent(values.level), inFull(values.threshold)];
  const coming = plural(values.future, trial);
  const mean = { value: posterior.mean, isProbability: true, format: () => meanChance(posterior) };
  const [left, right] = highestDensity;
  const scale = posterior.sd;
  const further: ReadoutData[] = [
    { name: 'posterior-alpha', label: 'Posterior shape α + m', value: posterior.a, format: parameterText },
    { name: 'posterior-beta', label: 'Posterior shape β + N − m', value: posterior.b, format: parameterText },
    { name: 'sd', label: 'Posterior standard deviation', value: posterior.sd },
    ...endsOf('hdi', `${level} highest-density interval`, left && !right ? left : null, {
      scale,
      why:
        left && right
          ? `two pieces: up to ${chance(left[1])} and from ${chance(right[0])}`
          : 'flat: none is unique',
    }),
    { name: 'below-threshold', label: `Probability that μ is below ${cut}`, ...lowerTail(threshold) },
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
    ...endsOf('interval', `${level} equal-tailed interval`, model.interval, {
      scale,
      isListed: shadesHighestDensity(values, model),
    }),
    ...listed(further),
  ];
}
