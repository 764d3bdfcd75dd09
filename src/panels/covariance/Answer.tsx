import type { ReactNode } from 'react';
import { exactPercent, percent, resolved, sig } from '../../ui/format';
import { Em } from '../../ui/Text';
import type { Values } from './inputs';
import type { Model, Props } from './model';
import { briefName, knownValue } from './wording';

function Distance({ values, model }: Props): ReactNode {
  const { mahalanobis, euclideanSquared } = model.probe;
  if (!mahalanobis) {
    const place = Math.max(...model.plane.sds) > 0 ? 'on one line' : 'at one spot';
    return (
      <>
        The fit is singular: <Em tone="data">the data lies {place}</Em>, so the covariance has no inverse and
        the Mahalanobis distance is undefined. The squared Euclidean distance is{' '}
        <Em>{sig(euclideanSquared)}</Em>.
      </>
    );
  }
  // Far out, the share that lies farther still underflows. It is never truly 0.
  const nearer = percent(mahalanobis.nearer, mahalanobis.farther || Number.MIN_VALUE);
  return (
    <>
      is the squared Mahalanobis distance Δ²; the squared Euclidean one is <Em>{sig(euclideanSquared)}</Em>.
      The probe is{' '}
      <Em tone="posterior">
        {mahalanobis.squared > model.radiusSquared ? 'outside' : 'inside'} the {exactPercent(values.level)}{' '}
        ellipse
      </Em>
      , beyond {nearer} of the Gaussian.
    </>
  );
}

function Marginals({ model }: Props): ReactNode {
  const { mean, sds } = model.plane;
  return (
    <>
      is the standard deviation of {briefName(model, 0)} on its own, about a mean of{' '}
      {resolved(mean[0], sds[0])}. For {briefName(model, 1)} it is <Em>{sig(sds[1])}</Em>. Neither{' '}
      <Em tone="prior">marginal</Em> depends on the correlation.
    </>
  );
}

function Slice({ model }: Props): ReactNode {
  const { conditionals, known, unknown, plane } = model;
  const conditional = conditionals[unknown];
  if (!conditional) return `There is no slice to take: ${briefName(model, known)} never changes.`;
  return (
    <>
      is the mean of {briefName(model, unknown)}, given {knownValue(model)}. Its standard deviation is{' '}
      <Em tone="posterior">{sig(conditional.sd)} in the slice</Em>, against{' '}
      <Em tone="prior">{sig(plane.sds[unknown])} on its own</Em>.
    </>
  );
}

const VIEWS: Record<
  Values['view'],
  { heading: string; readout: (model: Model) => string; Sentence: (props: Props) => ReactNode }
> = {
  distance: {
    heading: 'How far is this point from the center?',
    readout: () => 'mahalanobis-squared',
    Sentence: Distance,
  },
  marginals: {
    heading: 'How much does one value vary alone?',
    readout: () => 'marginal-sd-1',
    Sentence: Marginals,
  },
  slice: {
    heading: 'What does one value say of the other?',
    readout: ({ unknown }) => `conditional-mean-${unknown + 1}`,
    Sentence: Slice,
  },
};

export function heading({ view }: Values): string {
  return VIEWS[view].heading;
}

export function headline(model: Model, values: Values): string {
  return VIEWS[values.view].readout(model);
}

export function Answer(props: Props): ReactNode {
  const { Sentence } = VIEWS[props.values.view];
  return <Sentence {...props} />;
}
