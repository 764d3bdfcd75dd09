import type { ReactNode } from 'react';
import { plural, short } from '../../ui/format';
import { Readout } from '../../ui/Readout';
import { Em } from '../../ui/Text';
import type { Headline } from '../panel';
import type { Values } from './inputs';
import type { Model, Props } from './model';
import { KINDS } from './setup';
import { estimateText } from './wording';

export function heading({ estimator }: Values): string {
  return `Is the ${KINDS[estimator].name} right on average?`;
}

export function headline(model: Model): Headline {
  return { readout: 'exact-mean', value: model.exact.mean, text: estimateText(model.exact.mean, model) };
}

export function Answer({ values, model: { truth, exact, setup } }: Props): ReactNode {
  const things = { mean: 'point', variance: 'point', covariance: 'pair', proportion: 'flip' };
  return (
    <>
      is its average over all samples of{' '}
      <Em tone="data">{plural(values.n, things[setup.population.target])}</Em>. The truth is{' '}
      <Em>
        <Readout name="truth" value={truth} text={short(truth, setup.origin === 0 ? 7 : 15)} />
      </Em>
      , so the estimator is{' '}
      {exact.bias === 0 ? (
        <>
          <Em tone="posterior">unbiased</Em> here
          {exact.sd > 0 ? `, yet typically off by ${short(exact.sd, 2)}.` : '.'}
        </>
      ) : (
        <>
          <Em tone="posterior">biased</Em>: on average, {short(Math.abs(exact.bias), 3)} too{' '}
          {exact.bias < 0 ? 'low' : 'high'}.
        </>
      )}
    </>
  );
}
