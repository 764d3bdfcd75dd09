import type { Interval } from '../../math/distributions/distribution';
import { exactPercent, resolved, short, whole } from '../../ui/format';
import type { ReadoutData } from '../readout';
import type { Values } from './inputs';
import type { Model } from './model';

const inFull = (value: number): string => short(value, 10);

export function readouts(model: Model, values: Values): ReadoutData[] {
  const { sample, posterior, meanScale: scale } = model;
  const ends = (
    prefix: string,
    what: string,
    interval: Interval | null,
    rest: Partial<ReadoutData> = {},
  ): ReadoutData[] => {
    const width = interval ? interval[1] - interval[0] : 0;
    return (interval ?? [null, null]).map((value, end) => ({
      name: `${prefix}-${end ? 'high' : 'low'}`,
      label: `${exactPercent(values.level)} ${what}, ${end ? 'to' : 'from'}`,
      value,
      // The ends are finite, but with a shape near 0 they lie beyond what a double holds.
      format: (at) =>
        Number.isFinite(at)
          ? resolved(at, Math.min(width / 4, prefix === 'variance' ? at : Infinity))
          : at > 0
            ? 'over 10³⁰⁸'
            : 'under −10³⁰⁸',
      isListed: prefix !== 'interval',
      ...rest,
    }));
  };
  return [
    { name: 'posterior-mean', label: 'Posterior center of μ', value: posterior.mean, scale },
    ...ends('interval', 'interval for μ', model.mean.interval),
    { name: 'n', label: 'Points', value: sample.n, format: whole, isListed: true },
    {
      name: 'posterior-strength',
      label: 'Posterior strength κ₀ + N',
      value: posterior.strength,
      format: inFull,
      isListed: true,
    },
    {
      name: 'posterior-shape',
      label: 'Posterior shape a₀ + N/2',
      value: posterior.shape,
      format: inFull,
      isListed: true,
    },
    {
      name: 'posterior-scale',
      label: 'Posterior scale for σ²',
      value: posterior.scale,
      format: (value) => short(value, 6),
      isListed: true,
    },
    ...ends('variance', 'interval for σ²', model.variance.interval),
    ...ends('predictive', 'interval for the next point', model.next.interval),
    ...ends('classical', 'classical t interval for μ', model.classical, {
      why: 'needs two points that differ',
    }),
  ];
}
