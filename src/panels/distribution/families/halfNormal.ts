import { fitHalfNormal } from '../../../math/distributions/fit/positive';
import { halfNormal } from '../../../math/distributions/halfNormal';
import { short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { family, NOT_NEGATIVE, VARIANCE } from '../family';

export const halfNormalFamily = family({
  group: 'Positive numbers',
  story: 'The size of a Gaussian error, without its sign.',
  parameters: { sigma: { label: 'Scale', symbol: 'σ', example: 1 } },
  distribution: ({ sigma }) => halfNormal(sigma),
  formulas: ({ sigma, x }) => ({
    density: tex`\frac{2}{${sigma}\sqrt{2\pi}}\exp\!\left(-\frac{${x}^2}{2\cdot ${sigma}^2}\right)`,
    mean: tex`${sigma}\sqrt{2/\pi}`,
    variance: tex`${sigma}^2\,(1-2/\pi)`,
    cumulative: tex`2\,\Phi\!\left(\frac{${x}}{${sigma}}\right)-1`,
  }),
  otherForm: ({ sigma }) =>
    `It is also given by the variance of the Gaussian before folding, σ² = ${short(sigma ** 2)}.`,
  twin: { ...VARIANCE, label: 'or its square' },
  relatives: 'The square of X / σ is chi-squared with one degree of freedom.',
  limits: () => [],
  dataSupport: () => NOT_NEGATIVE,
  fit: fitHalfNormal,
  fitMethod: 'The best σ² is the mean of the squares.',
  scipy: 'stats.halfnorm(scale=sigma)',
  r: {
    density: '2 * dnorm(x, 0, sigma) * (x >= 0)',
    tail: 'pchisq((pmax(x, 0) / sigma)^2, 1, lower.tail = lower)',
    quantile: 'sigma * sqrt(qchisq(below, 1))',
  },
});
