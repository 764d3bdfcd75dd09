import type { ReactNode } from 'react';
import { exactPercent } from '../../ui/format';
import { Readout, type ReadoutProps } from '../../ui/Readout';
import { Em } from '../../ui/Text';

interface CredibleRangeProps {
  /** A panel's own, which has the readouts `<of>-low` and `<of>-high`. */
  readout: (name: string) => ReadoutProps;
  of?: string;
  level: number;
}

/** The end of an answer's sentence: "between 1.14 and 4.40 with 95% probability". */
export function CredibleRange({ readout, of = 'interval', level }: CredibleRangeProps): ReactNode {
  const end = (name: string): ReactNode => (
    <Em tone="posterior">
      <Readout {...readout(name)} />
    </Em>
  );
  return (
    <>
      between {end(`${of}-low`)} and {end(`${of}-high`)} with {exactPercent(level)} probability
    </>
  );
}
