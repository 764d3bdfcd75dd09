import type { ReactNode } from 'react';
import { percent } from '../../ui/format';
import { CredibleRange } from '../belief/CredibleRange';
import type { Headline } from '../panel';
import type { Values } from './inputs';
import { namesOf, type Model, type Props } from './model';

export function heading(values: Values): string {
  const [a, b] = namesOf(values);
  // Only nameless groups are sure to be in a contest: London's share of boys is not "better" than that of Paris.
  const isContest = a === 'A' && b === 'B' && values.better === 'greater';
  return isContest ? 'Is A really better than B?' : `Is ${a} really above ${b}?`;
}

export function headline({ atZero }: Model): Headline {
  return { readout: 'first-greater', value: atZero.above, text: percent(atZero.above, atZero.below) };
}

export function Answer({ values, model: { unknown, groups }, readout }: Props): ReactNode {
  return (
    <>
      is the chance that {groups[0].name} has the greater true {unknown}. The difference lies{' '}
      <CredibleRange readout={readout} of="difference" level={values.level} />.
    </>
  );
}
