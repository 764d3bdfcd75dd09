import { exactPercent, whole } from '../../ui/format';
import { endsOf, listed, type ReadoutData } from '../readout';
import type { Model } from './model';

export function readouts({
  n,
  mle,
  likelihood,
  posterior,
  predictive,
  interval,
  level,
}: Model): ReadoutData[] {
  const scale = posterior.sd;
  return [
    { name: 'posterior-mean', label: 'Posterior mean', value: posterior.mean, scale },
    ...endsOf('interval', `${exactPercent(level)} interval`, interval, { scale }),
    ...listed([
      { name: 'n', label: 'Points seen', value: n, format: whole },
      {
        name: 'mean',
        label: 'Average of the points seen, the maximum likelihood estimate',
        value: mle,
        scale: likelihood?.sd,
        why: 'no points yet',
      },
      { name: 'posterior-sd', label: 'Posterior standard deviation', value: posterior.sd },
      { name: 'predictive-sd', label: 'Standard deviation of the next point', value: predictive.sd },
    ]),
  ];
}
