import { dividing } from '../../../math/simulation/estimators';
import { tex } from '../../../ui/formula/tex';
import { covarianceTarget } from '../targets/covariance';
import type { Estimator } from './estimator';

/** Σ(x − x̄)(y − ȳ) / N. */
export const mlCovariance: Estimator = {
  target: covarianceTarget,
  name: 'maximum-likelihood covariance',
  label: 'ML, ÷ N',
  hasPrior: false,
  rule: (experiment) => dividing(experiment, 0),
  average: ({ n, rho, sigmaX, sigmaY }) => tex`\frac{${n}-1}{${n}}\cdot ${rho}\cdot ${sigmaX}\cdot ${sigmaY}`,
  variance: ({ n, rho, sigmaX, sigmaY }) =>
    tex`\frac{(${n}-1)(1+${rho}^2)\,${sigmaX}^2\cdot ${sigmaY}^2}{${n}^2}`,
  kurtosisTerm: ({ kappa, n, rho, sigmaX, sigmaY }) =>
    tex`\frac{(${kappa}-3)(${n}-1)^2\,${rho}^2\cdot ${sigmaX}^2\cdot ${sigmaY}^2}{${n}^3}`,
  slips: { correctedForPlain: () => ({ estimator: 'covariance-unbiased' }) },
  code: {
    python: '((x - x.mean(axis=1, keepdims=True)) * y).sum(axis=1) / n',
    r: 'rowSums((x - rowMeans(x)) * (y - rowMeans(y))) / n',
    average: '(n - 1) / n * truth',
    variance: '(n - 1) / n**2 * ((sigma * sigma_y)**2 + truth**2 * (1 + (kurtosis - 3) * (n - 1) / n))',
  },
};
