import type { ReactNode } from 'react';
import { chance, chanceBetween, exactPercent, whole } from '../../ui/format';
import { Em } from '../../ui/Text';
import type { Headline } from '../panel';
import type { Model, Props } from './model';
import { shortened } from '../../ui/chart/names';

export function heading(): string {
  return 'How often does each outcome come up?';
}

export function headline({ chosen: { posterior } }: Model): Headline {
  return { readout: 'next-roll', value: posterior.mean, text: chance(posterior.mean, posterior.meanOfRest) };
}

export function Answer({ values, model: { chosen, n } }: Props): ReactNode {
  const [low, high] = chanceBetween(chosen.interval);
  return (
    <>
      is the chance that the next one is{' '}
      <Em>
        <bdi>{shortened(chosen.name)}</bdi>
      </Em>
      . Given <Em tone="data">{n === 0 ? 'no data yet' : `${whole(chosen.count)} in ${whole(n)}`}</Em>, its
      true share lies between <Em tone="posterior">{low}</Em> and <Em tone="posterior">{high}</Em> with{' '}
      {exactPercent(values.level)} probability.
    </>
  );
}
