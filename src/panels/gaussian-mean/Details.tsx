import type { ReactNode } from 'react';
import { Fold } from '../../ui/Fold';
import { resolved, whole } from '../../ui/format';
import { Readouts, Row } from '../../ui/Readout';
import type { Props } from './model';

export function Details({ model: { n, likelihood, posterior, predictive } }: Props): ReactNode {
  const average = likelihood && likelihood.mean;
  return (
    <Fold title="All the numbers">
      <Readouts>
        <Row label="Points seen" name="n" value={n} text={whole(n)} />
        <Row
          label="Their average, the maximum likelihood estimate"
          name="mean"
          value={average}
          text={resolved(average, likelihood?.sd ?? 0)}
          why="no points yet"
        />
        <Row label="Posterior standard deviation" name="posterior-sd" value={posterior.sd} />
        <Row label="Standard deviation of the next point" name="predictive-sd" value={predictive.sd} />
      </Readouts>
    </Fold>
  );
}
