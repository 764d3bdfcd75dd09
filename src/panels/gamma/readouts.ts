import { exactPercent, plural } from '../../ui/format';
import { parameterText } from '../belief/conjugate';
import { listed, lowerTail, type ReadoutData } from '../readout';
import type { Values } from './inputs';
import type { Model } from './model';

export function readouts(model: Model, values: Values): ReadoutData[] {
  const { posterior, mle, interval, threshold, chanceOfNext } = model;
  const [level, cut] = [exactPercent(values.level), parameterText(values.threshold)];
  // A rate is positive, so however small it is beside the spread, it is no rounding noise.
  const rate = (value: number | null): Pick<ReadoutData, 'value' | 'scale'> => ({
    value,
    scale: Math.min(posterior.sd, value ?? 0),
  });
  return [
    { name: 'mean', label: 'Posterior mean', ...rate(posterior.mean) },
    { name: 'mle', label: 'Maximum likelihood estimate', ...rate(mle), why: 'no data yet' },
    { name: 'map', label: 'Posterior mode (MAP)', ...rate(posterior.distribution.mode) },
    {
      name: 'interval-low',
      label: `${level} interval, from`,
      ...rate(interval[0]),
      ...(interval[0] === 0 && { format: () => 'almost 0' }),
    },
    { name: 'interval-high', label: `${level} interval, to`, ...rate(interval[1]) },
    ...listed([
      { name: 'posterior-shape', label: 'Posterior shape α + m', value: posterior.a, format: parameterText },
      {
        name: 'posterior-rate',
        label: 'Posterior rate parameter β + T',
        value: posterior.b,
        format: parameterText,
      },
      { name: 'sd', label: 'Posterior standard deviation', value: posterior.sd },
      { name: 'below-threshold', label: `Probability that λ is below ${cut}`, ...lowerTail(threshold) },
      {
        name: 'next-probability',
        label: `Chance of exactly ${plural(values.next, 'event')} in a further exposure of ${parameterText(values.future)}`,
        value: chanceOfNext,
        isProbability: true,
      },
    ]),
  ];
}
