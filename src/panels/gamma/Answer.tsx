import type { ReactNode } from 'react';
import { resolved } from '../../ui/format';
import { Em } from '../../ui/Text';
import { CredibleRange } from '../belief/CredibleRange';
import type { Headline } from '../panel';
import type { Model, Props } from './model';
import { evidenceOf, rateUnits } from './wording';

export function heading(): string {
  return 'How often does it happen?';
}

export function headline({ posterior: { mean, sd } }: Model): Headline {
  return { readout: 'mean', value: mean, text: resolved(mean, sd) };
}

export function Answer({ values, readout }: Props): ReactNode {
  return (
    <>
      {rateUnits(values)} is what to expect. Given <Em tone="data">{evidenceOf(values)}</Em>, the true rate
      lies <CredibleRange readout={readout} level={values.level} />.
    </>
  );
}
