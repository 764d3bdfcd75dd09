import type { ReactNode } from 'react';
import { plural } from '../../ui/format';
import { Em } from '../../ui/Text';
import { CredibleRange } from '../belief/CredibleRange';
import type { Props } from './model';

export function Answer({ values, model: { sample, isPriorFar }, readout }: Props): ReactNode {
  const points = <Em tone="data">{sample.n === 0 ? 'no points yet' : plural(sample.n, 'point')}</Em>;
  const range = <CredibleRange readout={readout} level={values.level} />;
  return isPriorFar ? (
    <>
      estimates the mean μ, which lies {range}. The <Em tone="prior">prior mean</Em> is far from the {points},
      and the gap is taken for noise. Move it, or press Weak prior.
    </>
  ) : (
    <>
      is the best estimate of the mean μ. Given {points}, and allowing for doubt about the noise σ, it lies{' '}
      {range}.
    </>
  );
}
