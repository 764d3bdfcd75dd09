import type { ReactNode } from 'react';
import { Em } from '../../ui/Text';
import { CredibleRange } from '../belief/CredibleRange';
import type { Props } from './model';
import { evidenceOf, rateUnits } from './recordings';

export function Answer({ values, readout }: Props): ReactNode {
  return (
    <>
      {rateUnits(values)} is what to expect. Given <Em tone="data">{evidenceOf(values)}</Em>, the true rate
      lies <CredibleRange readout={readout} level={values.level} />.
    </>
  );
}
