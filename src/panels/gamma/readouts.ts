import { chance, exactPercent, plural, short } from '../../ui/format';
import type { ReadoutData } from '../readout';
import type { Values } from './inputs';
import type { Model } from './model';

const inFull = (value: number): string => short(value, 13);

export function readouts(
  { posterior, mle, interval, threshold, chanceOfNext }: Model,
  values: Values,
): ReadoutData[] {
  const level = exactPercent(values.level);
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
    {
      name: 'posterior-shape',
      label: 'Posterior shape α + m',
      value: posterior.a,
      format: inFull,
      isListed: true,
    },
    {
      name: 'posterior-rate',
      label: 'Posterior rate parameter β + T',
      value: posterior.b,
      format: inFull,
      isListed: true,
    },
    { name: 'sd', label: 'Posterior standard deviation', value: posterior.sd, isListed: true },
    {
      name: 'below-threshold',
      label: `Probability that λ is below ${inFull(values.threshold)}`,
      value: threshold.below,
      isProbability: true,
      format: (p) => chance(p, threshold.above),
      isListed: true,
    },
    {
      name: 'next-probability',
      label: `Chance of exactly ${plural(values.next, 'event')} in a further exposure of ${inFull(values.future)}`,
      value: chanceOfNext,
      isProbability: true,
      isListed: true,
    },
  ];
}
