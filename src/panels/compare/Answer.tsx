import type { ReactNode } from 'react';
import { CredibleRange } from '../belief/CredibleRange';
import type { Values } from './inputs';
import { namesOf, type Props } from './model';

export function heading(values: Values): string {
  const [a, b] = namesOf(values);
  // Only nameless groups are sure to be in a contest:
  // London's share of boys is not "better" than that of Paris.
  const isContest = a === 'A' && b === 'B' && values.better === 'greater';
  return isContest ? 'Is A really better than B?' : `Is ${a} really above ${b}?`;
}

export function Answer({ values, model: { unknown, groups }, readout }: Props): ReactNode {
  return (
    <>
      is the chance that {groups[0].name} has the greater true {unknown}. The difference lies{' '}
      <CredibleRange readout={readout} of="difference" level={values.level} />.
    </>
  );
}
