import { dividing } from '../../../math/simulation/estimators';
import { tex } from '../../../ui/formula/tex';
import { meanTarget } from '../targets/mean';
import type { Estimator } from './estimator';

/** Σx / N. */
export const sampleMean: Estimator = {
  target: meanTarget,
  name: 'sample mean',
  label: 'Sample mean, ÷ N',
  hasPrior: false,
  rule: (experiment) => dividing(experiment, 0),
  average: ({ mu }) => tex`${mu}`,
  variance: ({ sigma, n }) => tex`\frac{${sigma}^2}{${n}}`,
  kurtosisTerm: null,
  slips: {
    sigmaForVariance: ({ sigma }) => ({ sigma: Math.sqrt(sigma) }),
    oneTooFew: ({ n }) => n > 1 && { n: n - 1 },
    nForgotten: () => ({ n: 1 }),
    nForRootN: ({ n }) => ({ n: n * n }),
  },
  code: {
    python: 'x.mean(axis=1)',
    r: 'rowMeans(x)',
    average: 'mu',
    variance: 'sigma**2 / n',
  },
};
