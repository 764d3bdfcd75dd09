import { fitGaussian } from '../../../math/distributions/fit/locationScale';
import { gaussian } from '../../../math/distributions/gaussian';
import { short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { ANY_NUMBER, builtIntoR, family, VARIANCE } from '../family';

export const gaussianFamily = family({
  group: 'Any number',
  story: 'The bell curve: a sum of many small, independent effects.',
  parameters: {
    mu: { label: 'Mean', symbol: 'μ', example: 0 },
    sigma: { label: 'Standard deviation', symbol: 'σ', example: 1 },
  },
  distribution: ({ mu, sigma }) => gaussian(mu, sigma),
  formulas: ({ mu, sigma, x }) => ({
    density: tex`\frac{1}{${sigma}\sqrt{2\pi}}\exp\!\left(-\frac{(${x}-${mu})^2}{2\cdot ${sigma}^2}\right)`,
    mean: tex`${mu}`,
    variance: tex`${sigma}^2`,
    cumulative: tex`\Phi\!\left(\frac{${x}-${mu}}{${sigma}}\right)`,
  }),
  otherForm: ({ sigma }) =>
    `It is also called the normal distribution. Books often give its variance, σ² = ${short(sigma ** 2)}, or its precision, 1 / σ² = ${short(sigma ** -2)}.`,
  twin: VARIANCE,
  relatives: 'The binomial, the Poisson, the Gamma and Student’s t all have it as a limit.',
  limits: () => [],
  dataSupport: () => ANY_NUMBER,
  fit: fitGaussian,
  fitMethod: 'The best μ is the mean, and the best σ² the mean squared distance from it, which divides by N.',
  scipy: 'stats.norm(mu, sigma)',
  r: builtIntoR('norm', 'mu, sigma'),
});
