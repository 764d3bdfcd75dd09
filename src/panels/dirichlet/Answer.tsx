import type { ReactNode } from 'react';
import { shortened } from '../../ui/chart/names';
import { chanceBetween, exactPercent, whole } from '../../ui/format';
import { Em } from '../../ui/Text';
import type { Props } from './model';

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
