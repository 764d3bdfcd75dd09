import type { ReactNode } from 'react';
import { Block } from '../../ui/Figure';
import { Glossed } from '../../ui/glossary/Glossed';
import { Readouts, Row, type ReadoutProps } from '../../ui/Readout';
import { Em, Key } from '../../ui/Text';
import './belief.css';

const ESTIMATES = [
  { name: 'mle', label: 'Maximum likelihood', brief: 'ML', tone: 'data', shape: 'circle' },
  { name: 'map', label: 'Posterior mode (MAP)', brief: 'MAP', tone: 'posterior', shape: 'triangle' },
  { name: 'mean', label: 'Posterior mean', brief: 'Mean', tone: 'posterior', shape: 'diamond' },
] as const;

interface EstimatesProps {
  /** A panel's own, which has the readouts `mle`, `map` and `mean`. */
  readout: (name: string) => ReadoutProps;
}

/** The three estimates side by side, each with its marker in the main figure. */
export function Estimates({ readout }: EstimatesProps): ReactNode {
  return (
    <Block title="Three estimates">
      <Readouts>
        {ESTIMATES.map(({ name, label, tone, shape }) => (
          <Row
            key={name}
            {...readout(name)}
            label={
              <Key shape={shape}>
                <Glossed>{label}</Glossed>
              </Key>
            }
            tone={tone}
          />
        ))}
      </Readouts>
    </Block>
  );
}

/**
 * The same in a line, as the main figure's `hint`.
 * A phone, a projector and a saved figure show no table beside it.
 */
export function EstimateKey({ readout }: EstimatesProps): ReactNode {
  return (
    <span className="estimate-key">
      {ESTIMATES.map(({ name, brief, tone, shape }) => (
        <Em key={name} tone={tone}>
          <Key shape={shape}>{`${brief} ${readout(name).text} `}</Key>
        </Em>
      ))}
    </span>
  );
}
