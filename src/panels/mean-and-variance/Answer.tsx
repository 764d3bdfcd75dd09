import type { ReactNode } from 'react';
import { plural, resolved } from '../../ui/format';
import { Em } from '../../ui/Text';
import { CredibleRange } from '../belief/CredibleRange';
import type { Headline } from '../panel';
import type { Model, Props } from './model';

export function heading(): string {
  return 'And if the noise is unknown too?';
}

export function headline({ posterior: { mean }, meanScale }: Model): Headline {
  return { readout: 'posterior-mean', value: mean, text: resolved(mean, meanScale) };
}

export function Answer({ values, model: { sample }, readout }: Props): ReactNode {
  return (
    <>
      is the best estimate of the mean μ. Given{' '}
      <Em tone="data">{sample.n === 0 ? 'no points yet' : plural(sample.n, 'point')}</Em>, and allowing for
      doubt about the noise σ, it lies <CredibleRange readout={readout} level={values.level} />.
    </>
  );
}
