import type { ReactNode } from 'react';
import { Em, Sym } from '../../ui/Text';
import type { Headline } from '../panel';
import type { Values } from './inputs';
import type { Model, Props } from './model';
import { amount, meanText, statisticOf } from './wording';

export function heading(): string {
  return 'What does the slope of A tell you?';
}

export function headline({ plotted }: Model, values: Values): Headline {
  return { value: plotted.mean, text: meanText(values, plotted.mean) };
}

export function Answer({ values, model: { plotted, index } }: Props): ReactNode {
  const subscript = values.family === 'bernoulli' ? '' : `_${index + 1}`;
  return (
    <>
      is the slope of the log normalizer <Sym>A</Sym> at{' '}
      <Sym>{`η${subscript} = ${amount(plotted.eta, 3)}`}</Sym>, and <Em tone="posterior">the mean</Em> of the
      statistic <Sym>{`T${subscript} = ${statisticOf(values, index)}`}</Sym>. Its variance is the curvature,{' '}
      <Em>{amount(plotted.variance, 3)}</Em>.
    </>
  );
}
