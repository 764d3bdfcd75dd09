import { withPseudocounts } from '../../../math/simulation/estimators';
import { tex } from '../../../ui/formula/tex';
import { proportionTarget } from '../targets/proportion';
import type { Estimator } from './estimator';

/** (m + α) / (N + α + β), for m heads. */
export const posteriorMean: Estimator = {
  target: proportionTarget,
  name: 'posterior mean',
  label: 'Posterior mean',
  hasPrior: true,
  rule: (experiment, { alpha, beta }) => withPseudocounts(experiment, alpha, beta),
  average: ({ n, p, alpha, beta }) => tex`\frac{${n}\cdot ${p}+${alpha}}{${n}+${alpha}+${beta}}`,
  variance: ({ n, p, alpha, beta }) => tex`\frac{${n}\cdot ${p}(1-${p})}{(${n}+${alpha}+${beta})^2}`,
  kurtosisTerm: null,
  slips: {
    priorForgotten: () => ({ estimator: 'proportion' }),
    modeForMean: () => ({ estimator: 'proportion-map' }),
  },
  code: {
    python: '(x.sum(axis=1) + alpha) / (n + alpha + beta)',
    r: '(rowSums(x) + alpha) / (n + alpha + beta)',
    average: '(n * p + alpha) / (n + alpha + beta)',
    variance: 'n * p * (1 - p) / (n + alpha + beta)**2',
  },
};
