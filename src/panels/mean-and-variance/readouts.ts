import type { Interval } from '../../math/distributions/distribution';
import { exactPercent, resolved, short, whole } from '../../ui/format';
import { endsOf, listed, type ReadoutData } from '../readout';
import type { Values } from './inputs';
import type { Model } from './model';

const tenDigits = (value: number): string => short(value, 10);

export function readouts(model: Model, values: Values): ReadoutData[] {
  const { sample, posterior, meanScale: scale } = model;
  const ends = (prefix: string, what: string, interval: Interval | null, why?: string): ReadoutData[] => {
    const width = interval ? interval[1] - interval[0] : 0;
    const format = (at: number): string => {
      // The ends are finite, but with a shape near 0 they lie beyond what a double holds.
      if (!Number.isFinite(at)) return at > 0 ? 'over 10³⁰⁸' : 'under −10³⁰⁸';
      return resolved(at, Math.min(width / 4, prefix === 'variance' ? at : Infinity));
    };
    return endsOf(prefix, `${exactPercent(values.level)} ${what}`, interval, { format, why });
  };
  const { strength, shape } = posterior;
  return [
    { name: 'posterior-mean', label: 'Posterior center of μ', value: posterior.mean, scale },
    ...ends('interval', 'interval for μ', model.mean.interval),
    ...listed([
      { name: 'n', label: 'Points', value: sample.n, format: whole },
      { name: 'posterior-strength', label: 'Posterior strength κ₀ + N', value: strength, format: tenDigits },
      { name: 'posterior-shape', label: 'Posterior shape a₀ + N/2', value: shape, format: tenDigits },
      {
        name: 'posterior-scale',
        label: 'Posterior scale for σ²',
        value: posterior.scale,
        format: (value) => short(value, 6),
      },
      ...ends('variance', 'interval for σ²', model.variance.interval),
      ...ends('predictive', 'interval for the next point', model.next.interval),
      ...ends('classical', 'classical t interval for μ', model.classical, 'needs two points that differ'),
    ]),
  ];
}
