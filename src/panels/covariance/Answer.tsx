import type { ReactNode } from 'react';
import { exactPercent, percent, plural, sig } from '../../ui/format';
import { Em } from '../../ui/Text';
import type { Headline } from '../panel';
import type { Model, Props } from './model';

export function heading(): string {
  return 'How far is this point from the center?';
}

export function headline({ probe: { mahalanobis } }: Model): Headline {
  const value = mahalanobis?.squared ?? null;
  return { readout: 'mahalanobis-squared', value, text: value === null ? '—' : sig(value) };
}

/** Why the fit over all columns is singular, as a clause. Null if it is not. */
export function singularCause({ isFitted, fit, names }: Model): string | null {
  const column = isFitted ? fit?.dependent[0] : undefined;
  if (!fit || column === undefined) return null;
  if (fit.n <= names.length)
    return `${names.length} columns need at least ${plural(names.length + 1, 'point')}`;
  if (fit.covariance[column]![column] === 0) return `${names[column]} never changes`;
  return `${names[column]} is a linear function of ${column === 1 ? names[0] : 'the columns before it'}`;
}

export function Answer({ values, model }: Props): ReactNode {
  const { mahalanobis, euclidean } = model.probe;
  if (!mahalanobis) {
    const place = Math.max(...model.plane.sds) > 0 ? 'on one line' : 'at one spot';
    return (
      <>
        The fit is singular: <Em tone="data">the data lies {place}</Em>, so the covariance has no inverse and
        the Mahalanobis distance is undefined. The Euclidean distance is <Em>{sig(euclidean)}</Em>.
      </>
    );
  }
  // Far out, the share that lies farther still underflows. It is never truly 0.
  const nearer = percent(mahalanobis.nearer, mahalanobis.farther || Number.MIN_VALUE);
  return (
    <>
      is the probe’s squared Mahalanobis distance Δ². It is{' '}
      <Em tone="posterior">
        {mahalanobis.squared > model.radiusSquared ? 'outside' : 'inside'} the {exactPercent(values.level)}{' '}
        ellipse
      </Em>
      , farther out than {nearer} of the Gaussian. Its Euclidean distance is <Em>{sig(euclidean)}</Em>.
    </>
  );
}
