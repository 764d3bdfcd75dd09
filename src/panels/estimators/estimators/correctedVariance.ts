import { dividing } from '../../../math/simulation/estimators';
import { tex } from '../../../ui/formula/tex';
import { varianceTarget } from '../targets/variance';
import type { Estimator } from './estimator';

/** Σ(x − x̄)² / (N − 1). */
export const correctedVariance: Estimator = {
  target: varianceTarget,
  name: 'corrected variance',
  label: 'Corrected, ÷ (N − 1)',
  hasPrior: false,
  rule: (experiment) => dividing(experiment, -1),
  average: ({ sigma }) => tex`${sigma}^2`,
  variance: ({ sigma, n }) => tex`\frac{2\cdot ${sigma}^4}{${n}-1}`,
  kurtosisTerm: ({ kappa, sigma, n }) => tex`\frac{(${kappa}-3)\,${sigma}^4}{${n}}`,
  slips: { sigmaForVariance: ({ sigma }) => ({ sigma: Math.sqrt(sigma) }) },
  code: {
    python: 'x.var(axis=1, ddof=1)',
    r: 'apply(x, 1, var)',
    average: 'truth',
    variance: '(2 / (n - 1) + (kurtosis - 3) / n) * sigma**4',
  },
};
