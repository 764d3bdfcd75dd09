import type { ReactNode } from 'react';
import { PriorAndPosterior } from '../belief/PriorAndPosterior';
import { distributionOf, type Props } from './model';

export function Details({
  values,
  model: { prior, posterior, average, priorStrength, posteriorAt },
}: Props): ReactNode {
  return (
    <PriorAndPosterior
      prior={distributionOf(prior)}
      posterior={distributionOf(posterior)}
      parameters={[['Precision', posterior.precisions.prior, posterior.precisions.total]]}
      strength={{ value: priorStrength, label: 'Prior strength σ²/σ₀², in points' }}
      posteriorAt={posteriorAt}
      mle={average}
      level={values.level}
    />
  );
}
