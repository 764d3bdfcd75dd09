import type { ReactNode } from 'react';
import { Fold } from '../../ui/Fold';
import { whole } from '../../ui/format';
import { Readouts, Row } from '../../ui/Readout';
import type { Props } from './model';

export function Details({ model: { exact, simulated, whyNotSimulated } }: Props): ReactNode {
  return (
    <Fold title="All the numbers">
      <Readouts>
        <Row label="Standard deviation of one estimate" name="exact-sd" value={exact.sd} />
        <Row label="Root of the mean squared error" name="exact-rmse" value={exact.rootMse} />
        <Row
          label="Standard error of the simulated average"
          name="simulated-error"
          value={simulated && simulated.standardError}
          why={simulated ? 'takes two samples or more' : whyNotSimulated}
        />
        <Row
          label="Samples finished"
          name="simulated-runs"
          value={simulated?.runs ?? 0}
          text={whole(simulated?.runs ?? 0)}
        />
      </Readouts>
    </Fold>
  );
}
