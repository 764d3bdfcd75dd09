import type { ReactNode } from 'react';
import { exactPercent, percent, sig } from '../../ui/format';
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
      is the squared Mahalanobis distance Δ². The probe is{' '}
      <Em tone="posterior">
        {mahalanobis.squared > model.radiusSquared ? 'outside' : 'inside'} the {exactPercent(values.level)}{' '}
        ellipse
      </Em>
      , beyond {nearer} of the Gaussian. Its Euclidean distance is <Em>{sig(euclidean)}</Em>.
    </>
  );
}
