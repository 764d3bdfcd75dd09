import type { ReactNode } from 'react';
import { chance, plural, resolved, short } from '../../ui/format';
import { Readout } from '../../ui/Readout';
import { Em } from '../../ui/Text';
import type { Headline } from '../panel';
import type { Values } from './inputs';
import type { Model, Props } from './model';
import { KINDS } from './setup';

export function heading({ estimator }: Values): string {
  return `Is the ${KINDS[estimator].name} right on average?`;
}

/** An estimate, with the digits that tell it from its neighbors and from the truth. */
export function estimateText(value: number, { setup, exact }: Model): string {
  if (setup.population.target === 'proportion' && value > 0.995) return chance(value);
  if (Math.abs(setup.origin) > 1e13 * exact.sd) return short(value, 12);
  return resolved(value, exact.bias === 0 ? exact.sd : Math.min(exact.sd, 10 * Math.abs(exact.bias)));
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
      , so it is{' '}
      {exact.bias === 0 ? (
        <>
          <Em tone="posterior">unbiased</Em> here
          {exact.sd > 0 ? `, though one estimate is typically off by ${short(exact.sd, 2)}.` : '.'}
        </>
      ) : (
        <>
          <Em tone="posterior">biased</Em>: on average it comes out {short(Math.abs(exact.bias), 3)} too{' '}
          {exact.bias < 0 ? 'low' : 'high'}.
        </>
      )}
    </>
  );
}
