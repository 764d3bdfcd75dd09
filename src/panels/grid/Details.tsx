import type { ReactNode } from 'react';
import { exactPercent } from '../../ui/format';
import { PriorMatters } from '../belief/PriorMatters';
import type { Props } from './model';

export function Details({ values, model: { prior, drawn } }: Props): ReactNode {
  return (
    drawn?.posterior && (
      <PriorMatters
        beliefs={[
          ['Prior', 'prior', prior],
          ['Posterior', 'posterior', drawn.posterior],
        ]}
        parameters={[]}
        strength={{ value: 1, label: 'Prior strength: the power that each weight is raised to' }}
        answer={{
          label: 'Posterior mean',
          limits: [values.from, values.to],
          at(power) {
            const one = drawn.posteriorAt(power)!;
            return { value: one.mean, interval: one.interval(values.level) };
          },
        }}
        levels={[['Flat prior', 'data', drawn.alone!.mean]]}
        hint={`A small power flattens the prior, but a 0 stays 0. The band holds at least ${exactPercent(values.level)}.`}
      />
    )
  );
}
