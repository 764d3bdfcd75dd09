import type { ReactNode } from 'react';
import { whole } from '../../ui/format';
import { Readout } from '../../ui/Readout';
import { Em } from '../../ui/Text';
import { FAMILY_NAMES, type Values } from './inputs';
import type { Model, Props } from './model';
import { eventOf, nameOf } from './wording';

export function heading({ region }: Values): string {
  return region === 'tails' ? 'How likely is a value this far out?' : 'How likely is a value in this range?';
}

export function headline(_: Model, { region }: Values): string {
  return region === 'tails' ? 'tails-probability' : 'probability';
}

export function Answer({ values, model, readout }: Props): ReactNode {
  const { limit, sample } = model;
  return (
    <>
      is the probability that <Em tone="posterior">{eventOf(values, 7)}</Em>, when X is {nameOf(values)}.
      {sample && (
        <>
          {' '}
          It held in{' '}
          <Em tone="data">
            <Readout {...readout('draws-shaded')} /> of {whole(values.draws)}
          </Em>{' '}
          draws.
        </>
      )}
      {limit && (
        <>
          {' '}
          The {FAMILY_NAMES[limit.id]} gives{' '}
          <Em tone="c3">
            <Readout {...readout('limit-probability')} />
          </Em>
          .
        </>
      )}
    </>
  );
}
