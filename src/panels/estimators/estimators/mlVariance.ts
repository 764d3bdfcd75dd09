import { dividing } from '../../../math/simulation/estimators';
import { tex } from '../../../ui/formula/tex';
import { varianceTarget } from '../targets/variance';
import type { Estimator } from './estimator';

/** Σ(x − x̄)² / N. */
export const mlVariance: Estimator = {
  target: varianceTarget,
  name: 'maximum-likelihood variance',
  label: 'ML, ÷ N',
  hasPrior: false,
  rule: (experiment) => dividing(experiment, 0),
  average: ({ n, sigma }) => tex`\frac{${n}-1}{${n}}\cdot ${sigma}^2`,
  variance: ({ n, sigma }) => tex`\frac{2(${n}-1)\,${sigma}^4}{${n}^2}`,
  kurtosisTerm: ({ kappa, n, sigma }) => tex`\frac{(${kappa}-3)(${n}-1)^2\,${sigma}^4}{${n}^3}`,
  slips: {
    sigmaForVariance: ({ sigma }) => ({ sigma: Math.sqrt(sigma) }),
    correctedForPlain: () => ({ estimator: 'variance-unbiased' }),
  },
  code: {
    python: 'x.var(axis=1)',
    r: 'rowSums((x - rowMeans(x))^2) / n',
    average: '(n - 1) / n * truth',
    variance: '(n - 1) / n**2 * (2 + (kurtosis - 3) * (n - 1) / n) * sigma**4',
  },
};
