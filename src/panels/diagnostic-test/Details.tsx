import type { ReactNode } from 'react';
import { Fold } from '../../ui/Fold';
import { Readouts, Row } from '../../ui/Readout';
import type { Props } from './model';
import { noOneCan, RESULT_NAMES, risk } from './wording';

export function Details({ model: { outcomes } }: Props): ReactNode {
  return (
    <Fold title="All the numbers">
      <Readouts>
        {[1, 0].map((y) => (
          <Row
            key={y}
            label={`Chance of infection after one ${RESULT_NAMES[y]}`}
            name={`infected-if-${RESULT_NAMES[y]}`}
            value={outcomes[y]!.posterior?.[1] ?? null}
            text={risk(outcomes[y]!.posterior)}
            why={noOneCan(y)}
          />
        ))}
        {[1, 0].map((y) => (
          <Row
            key={y}
            label={`Likelihood ratio of a ${RESULT_NAMES[y]}`}
            name={`lr-${RESULT_NAMES[y]}`}
            value={outcomes[y]!.likelihoodRatio}
            why={noOneCan(y)}
          />
        ))}
      </Readouts>
    </Fold>
  );
}
