import type { ReactNode } from 'react';
import { exactPercent, resolved } from '../../ui/format';
import { Readout } from '../../ui/Readout';
import { Em } from '../../ui/Text';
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
      lies between{' '}
      <Em tone="posterior">
        <Readout {...readout('interval-low')} />
      </Em>{' '}
      and{' '}
      <Em tone="posterior">
        <Readout {...readout('interval-high')} />
      </Em>{' '}
      with {exactPercent(values.level)} probability.
    </>
  );
}
