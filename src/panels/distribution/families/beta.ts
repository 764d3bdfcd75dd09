import { beta as betaDistribution } from '../../../math/distributions/beta';
import { fitBeta } from '../../../math/distributions/fit/positive';
import { short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { builtIntoR, family, gaussianLimit, NO_PEAK } from '../family';

export const betaFamily = family({
  group: 'Between two ends',
  story: 'An unknown chance or share, between 0 and 1.',
  parameters: {
    alpha: { label: 'First shape', symbol: 'α', example: 2 },
    beta: { label: 'Second shape', symbol: 'β', example: 5 },
  },
  distribution: ({ alpha, beta }) => betaDistribution(alpha, beta),
  formulas: ({ alpha, beta, x }) => ({
    density: tex`\frac{${x}^{${alpha}-1}(1-${x})^{${beta}-1}}{B(${alpha},\,${beta})}`,
    mean: tex`\frac{${alpha}}{${alpha}+${beta}}`,
    variance: tex`\frac{${alpha}\cdot ${beta}}{(${alpha}+${beta})^2(${alpha}+${beta}+1)}`,
  }),
  otherForm: ({ alpha, beta }) =>
    `It is also given by its mean, ${short(alpha / (alpha + beta))}, and its strength, α + β = ${short(alpha + beta)}.`,
  relatives:
    'It is the conjugate prior of a binomial’s chance, and one Gamma’s share of the sum of two with the same rate.',
  limits: ({ alpha, beta }) => gaussianLimit(betaDistribution(alpha, beta), 'as α and β grow'),
  dataSupport: () => ({ text: 'numbers strictly between 0 and 1', holds: (x) => x > 0 && x < 1 }),
  fit: (data) => fitBeta(data) ?? NO_PEAK,
  fitMethod: 'There is no formula, so Newton’s method climbs to the peak.',
  scipy: 'stats.beta(alpha, beta)',
  r: builtIntoR('beta', 'alpha, beta'),
});
