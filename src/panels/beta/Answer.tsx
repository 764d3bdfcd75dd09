import type { ReactNode } from 'react';
import { chance, chanceBetween, exactPercent, plural, whole } from '../../ui/format';
import { Readout } from '../../ui/Readout';
import { Em } from '../../ui/Text';
import type { Headline } from '../panel';
import type { Model, Props } from './model';

export function heading(): string {
  return 'How often does this coin land heads?';
}

export function headline({ posterior }: Model): Headline {
  return { readout: 'next-heads', value: posterior.mean, text: chance(posterior.mean, posterior.meanTails) };
}

export function Answer({ values, model }: Props): ReactNode {
  const [low, high] = model.interval;
  const [lowText, highText] = chanceBetween(model.interval);
  return (
    <>
      is the chance of heads on the next flip. Given{' '}
      <Em tone="data">
        {model.n === 0 ? 'no flips yet' : `${plural(values.heads, 'head')} in ${whole(model.n)}`}
      </Em>
      , the coin’s bias lies between{' '}
      <Em tone="posterior">
        <Readout name="interval-low" value={low} text={lowText} />
      </Em>{' '}
      and{' '}
      <Em tone="posterior">
        <Readout name="interval-high" value={high} text={highText} />
      </Em>{' '}
      with {exactPercent(values.level)} probability.
    </>
  );
}
