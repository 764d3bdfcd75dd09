import { dividing } from '../../../math/simulation/estimators';
import { tex } from '../../../ui/formula/tex';
import { proportionTarget } from '../targets/proportion';
import type { Estimator } from './estimator';

/** m / N, for m heads. */
export const mlProportion: Estimator = {
  target: proportionTarget,
  name: 'maximum-likelihood proportion',
  label: 'Maximum likelihood',
  hasPrior: false,
  rule: (experiment) => dividing(experiment, 0),
  average: ({ p }) => tex`${p}`,
  variance: ({ p, n }) => tex`\frac{${p}(1-${p})}{${n}}`,
  kurtosisTerm: null,
  slips: {},
  code: {
    python: 'x.mean(axis=1)',
    r: 'rowMeans(x)',
    average: 'p',
    variance: 'p * (1 - p) / n',
  },
};
