import type { ReactNode } from 'react';
import { plural, resolved } from '../../ui/format';
import { Em } from '../../ui/Text';
import { CredibleRange } from '../belief/CredibleRange';
import type { Model, Props } from './model';

function evidenceOf({ n, likelihood }: Model): string {
  if (!likelihood) return 'no points yet';
  return `${plural(n, 'point')} ${n === 1 ? 'at' : 'averaging'} ${resolved(likelihood.mean, likelihood.sd)}`;
}

export function Answer({ values, model, readout }: Props): ReactNode {
  return (
    <>
      is the best estimate of the true value μ. Given <Em tone="data">{evidenceOf(model)}</Em>, it lies{' '}
      <CredibleRange readout={readout} level={values.level} />.
    </>
  );
}
