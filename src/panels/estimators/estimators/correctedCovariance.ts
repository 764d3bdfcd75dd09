import { dividing } from '../../../math/simulation/estimators';
import { tex } from '../../../ui/formula/tex';
import { covarianceTarget } from '../targets/covariance';
import type { Estimator } from './estimator';

/** Σ(x − x̄)(y − ȳ) / (N − 1). */
export const correctedCovariance: Estimator = {
  target: covarianceTarget,
  name: 'corrected covariance',
  label: 'Corrected, ÷ (N − 1)',
  hasPrior: false,
  rule: (experiment) => dividing(experiment, -1),
  average: ({ rho, sigmaX, sigmaY }) => tex`${rho}\cdot ${sigmaX}\cdot ${sigmaY}`,
  variance: ({ rho, sigmaX, sigmaY, n }) => tex`\frac{(1+${rho}^2)\,${sigmaX}^2\cdot ${sigmaY}^2}{${n}-1}`,
  kurtosisTerm: ({ kappa, rho, sigmaX, sigmaY, n }) =>
    tex`\frac{(${kappa}-3)\,${rho}^2\cdot ${sigmaX}^2\cdot ${sigmaY}^2}{${n}}`,
  slips: {},
  code: {
    python: '((x - x.mean(axis=1, keepdims=True)) * y).sum(axis=1) / (n - 1)',
    r: 'rowSums((x - rowMeans(x)) * (y - rowMeans(y))) / (n - 1)',
    average: 'truth',
    variance: '((sigma * sigma_y)**2 + truth**2) / (n - 1) + (kurtosis - 3) * truth**2 / n',
  },
};
