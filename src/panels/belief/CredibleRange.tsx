import type { ReactNode } from 'react';
import { exactPercent } from '../../ui/format';
import { Readout, type ReadoutProps } from '../../ui/Readout';
import { Em } from '../../ui/Text';

interface CredibleRangeProps {
  /** A panel's own, which has the readouts `interval-low` and `interval-high`. */
  readout: (name: string) => ReadoutProps;
  level: number;
}

/** The end of an answer's sentence: "between 1.14 and 4.40 with 95% probability". */
export function CredibleRange({ readout, level }: CredibleRangeProps): ReactNode {
  const end = (name: string): ReactNode => (
    <Em tone="posterior">
      <Readout {...readout(name)} />
    </Em>
  );
  return (
    <>
      between {end('interval-low')} and {end('interval-high')} with {exactPercent(level)} probability
    </>
  );
}
