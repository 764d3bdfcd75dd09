import { probabilityOutside } from '../../math/distributions/summaries';
import { resolved, sig, whole, withoutNoise } from '../../ui/format';
import type { ReadoutData } from '../readout';
import { fittedKeys } from './fitting';
import type { ParameterKey, Values } from './inputs';
import type { Chance, Model } from './model';
import { chanceText } from './wording';

export function readouts(model: Model, values: Values): ReadoutData[] {
  const { family, distribution, frame, limit, sample, data } = model;
  const { mean, variance, isDiscrete, support } = distribution;
  const digits = Number(values.digits);
  const spread = (frame[1] - frame[0]) / 7;
  const ofChance = (name: string, label: string, chance: Chance, isListed: boolean): ReadoutData => ({
    name,
    label,
    value: chance.p,
    isProbability: true,
    format: () => chanceText(chance, values),
    isListed,
  });
  /** Far out in a heavy tail, the body's spread would ask for needless digits. */
  const pastFrame = (value: number): number => Math.max(value - frame[1], frame[0] - value);
  /** `canBeInfinite` tells a true infinity from a number too large for a double. */
  const number =
    (scale: number, canBeInfinite: boolean) =>
    (value: number): string =>
      Number.isFinite(value) || canBeInfinite
        ? resolved(value, Math.min(scale && Math.max(scale, pastFrame(value)), Math.abs(value) * 1e6), digits)
        : value > 0
          ? '>10³⁰⁸'
          : '<−10³⁰⁸';
  const isAtEnd = values.below === 0 || values.below === 1;
  const underflows =
    (isZero: boolean, format: (value: number) => string) =>
    (value: number): string =>
      format(value === 0 && !isZero ? Number.MIN_VALUE : value);
  const fit = data && typeof data.fit !== 'string' ? data.fit : null;
  // A search leaves a center of 0 a little further off than rounding alone does.
  const fitted = (key: ParameterKey): number | undefined =>
    fit && (key === 'location' || key === 'mu')
      ? withoutNoise(fit.parameters[key]!, 100 * (fit.parameters.scale ?? fit.parameters.sigma)!)
      : fit?.parameters[key];
  const ofFit = (name: string, label: string, value: number | undefined, scale: number): ReadoutData => ({
    name,
    label,
    value: value ?? null,
    why: 'no fit',
    format: (found) =>
      isDiscrete && family.isIrregular && Number.isInteger(found)
        ? whole(found)
        : resolved(found, scale, digits),
  });
  const dataSpread = data ? (data.tally.greatest - data.tally.least) / 100 : 0;

  return [
    ofChance(
      'probability',
      'Probability of the range, with both ends',
      model.between,
      values.region === 'tails',
    ),
    ofChance(
      'tails-probability',
      'Probability at or beyond either end',
      model.inTails,
      values.region !== 'tails',
    ),
    {
      name: 'density',
      label: isDiscrete ? 'Probability of the value' : 'Density at the value',
      value: model.density,
      isProbability: isDiscrete,
      format: underflows(distribution.logDensity(values.at) === -Infinity, (value) =>
        isDiscrete
          ? chanceText(
              { p: value, complement: probabilityOutside(distribution, values.at, values.at) },
              values,
            )
          : sig(value, digits),
      ),
    },
    {
      name: 'quantile',
      label: 'Quantile',
      value: model.quantile,
      scale: isDiscrete ? undefined : Math.min(spread, Math.abs(model.quantile)) || spread,
      format: isDiscrete ? whole : underflows(isAtEnd || support[0] !== 0, number(spread, isAtEnd)),
    },
    { name: 'mean', label: 'Mean', value: mean, format: number(spread, !!family.heavyTail) },
    { name: 'variance', label: 'Variance', value: variance, format: number(0, !!family.heavyTail) },
    {
      name: 'sd',
      label: 'Standard deviation',
      value: variance === null ? null : Math.sqrt(variance),
      format: (value) => (value === Infinity && !family.heavyTail ? '>10¹⁵⁴' : resolved(value, 0, digits)),
      isListed: true,
    },
    ...(limit
      ? [ofChance('limit-probability', 'Shaded probability, by the limit', limit.shaded, false)]
      : []),
    ...(sample
      ? [
          {
            name: 'draws-shaded',
            label: 'Draws in the shaded region',
            value: sample.shadedCount,
            format: whole,
          },
        ]
      : []),
    ...(data
      ? [
          ...fittedKeys(family).map((key) =>
            ofFit(
              `fit-${key}`,
              `${family.parameters[key].label}, fitted to the data`,
              fitted(key),
              ['location', 'min', 'max'].includes(key) || (key === 'mu' && support[0] < 0) ? dataSpread : 0,
            ),
          ),
          ofFit('log-likelihood', 'Log-likelihood', fit?.logLikelihood, 1),
          { ...ofFit('aic', 'AIC of the fit', fit?.aic, 1), isListed: true },
        ]
      : []),
  ];
}
