import { exactPercent, whole } from '../../ui/format';
import type { ReadoutData } from '../readout';
import type { Values } from './inputs';
import type { Model } from './model';

export function readouts(
  { n, average, likelihood, posterior, predictive, interval }: Model,
  { level }: Values,
): ReadoutData[] {
  const scale = posterior.sd;
  return [
    { name: 'posterior-mean', label: 'Posterior mean', value: posterior.mean, scale },
    { name: 'interval-low', label: `${exactPercent(level)} interval, from`, value: interval[0], scale },
    { name: 'interval-high', label: `${exactPercent(level)} interval, to`, value: interval[1], scale },
    { name: 'n', label: 'Points seen', value: n, format: whole, isListed: true },
    {
      name: 'mean',
      label: 'Average of the points seen, the maximum likelihood estimate',
      value: average,
      scale: likelihood?.sd,
      why: 'no points yet',
      isListed: true,
    },
    { name: 'posterior-sd', label: 'Posterior standard deviation', value: posterior.sd, isListed: true },
    {
      name: 'predictive-sd',
      label: 'Standard deviation of the next point',
      value: predictive.sd,
      isListed: true,
    },
  ];
}
