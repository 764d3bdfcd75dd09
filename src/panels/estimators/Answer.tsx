import type { ReactNode } from 'react';
import { exactPercent, plural, short } from '../../ui/format';
import { Em } from '../../ui/Text';
import { ESTIMATORS } from './estimators/list';
import type { Values } from './inputs';
import type { Model, Props } from './model';
import { keepsItsLevel } from './wording';

export function heading({ estimator, view }: Values): string {
  return view === 'coverage'
    ? 'How often does an interval hold the true mean?'
    : `Is the ${ESTIMATORS[estimator].name} right on average?`;
}

export function headline(_: Model, { view }: Values): string {
  return view === 'coverage' ? 'coverage' : 'exact-mean';
}

function Coverage({ values, model }: Props): ReactNode {
  if (values.n < 2)
    return 'One point says nothing about spread, so it gives no interval. Raise N to 2 or more.';
  const runs = model.simulated?.runs ?? values.runs;
  return (
    <>
      of <Em tone="data">{plural(runs, 'interval')}</Em>, each from{' '}
      {plural(values.n, model.setup.target.point)}, {runs === 1 ? 'holds' : 'hold'} the true mean. The method
      promises <Em>{exactPercent(values.level)}</Em>
      {keepsItsLevel(model)
        ? ' in the long run.'
        : ', but for points that are not Gaussian, only as N grows.'}
    </>
  );
}

function Bias({ values, model: { exact, setup }, readout }: Props): ReactNode {
  const showsLimit = values.view === 'pile' && setup.target.isAverage && !setup.population.isGaussian;
  return (
    <>
      is its average over all samples of <Em tone="data">{plural(values.n, setup.target.point)}</Em>. The
      truth is <Em>{readout('truth').text}</Em>, so the estimator is{' '}
      {exact.bias === 0 ? (
        <>
          <Em tone="posterior">unbiased</Em> here
          {exact.sd > 0 ? `, yet typically off by ${short(exact.sd, 2)}.` : '.'}
        </>
      ) : (
        <>
          <Em tone="posterior">biased</Em>: on average, {short(Math.abs(exact.bias), 3)} too{' '}
          {exact.bias < 0 ? 'low' : 'high'}.
        </>
      )}
      {showsLimit && ' Raise N, and the pile turns Gaussian.'}
    </>
  );
}

export function Answer(props: Props): ReactNode {
  return props.values.view === 'coverage' ? <Coverage {...props} /> : <Bias {...props} />;
}
