import { withPseudocounts } from '../../../math/simulation/estimators';
import { tex } from '../../../ui/formula/tex';
import { proportionTarget } from '../targets/proportion';
import type { Estimator } from './estimator';

/** (m + α − 1) / (N + α + β − 2), for m heads. */
export const mapProportion: Estimator = {
  target: proportionTarget,
  name: 'MAP proportion',
  label: 'Posterior mode (MAP)',
  hasPrior: true,
  rule: (experiment, { alpha, beta }) => withPseudocounts(experiment, alpha - 1, beta - 1),
  average: ({ n, p, alpha, beta }) => tex`\frac{${n}\cdot ${p}+${alpha}-1}{${n}+${alpha}+${beta}-2}`,
  variance: ({ n, p, alpha, beta }) => tex`\frac{${n}\cdot ${p}(1-${p})}{(${n}+${alpha}+${beta}-2)^2}`,
  kurtosisTerm: null,
  slips: { priorForgotten: () => ({ estimator: 'proportion' }) },
  code: {
    python: '(x.sum(axis=1) + alpha - 1) / (n + alpha + beta - 2)',
    r: '(rowSums(x) + alpha - 1) / (n + alpha + beta - 2)',
    average: '(n * p + alpha - 1) / (n + alpha + beta - 2)',
    variance: 'n * p * (1 - p) / (n + alpha + beta - 2)**2',
  },
};
