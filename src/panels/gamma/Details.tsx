import type { ReactNode } from 'react';
import { PriorAndPosterior } from '../belief/PriorAndPosterior';
import type { Props } from './model';

export function Details({ values, model: { prior, posterior, posteriorAt, mle } }: Props): ReactNode {
  return (
    <PriorAndPosterior
      prior={prior.distribution}
      posterior={posterior.distribution}
      parameters={[
        ['Shape', prior.a, posterior.a],
        ['Rate parameter', prior.b, posterior.b],
      ]}
      strength={{ value: prior.b, label: 'Prior strength β, in units of exposure' }}
      posteriorAt={posteriorAt}
      mle={mle}
      level={values.level}
    />
  );
}
