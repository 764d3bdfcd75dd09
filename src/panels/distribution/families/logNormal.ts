import { fitLogNormal } from '../../../math/distributions/fit/positive';
import { logNormal } from '../../../math/distributions/logNormal';
import { short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { builtIntoR, family, gaussianLimit, POSITIVE, VARIANCE } from '../family';

export const logNormalFamily = family({
  group: 'Positive numbers',
  story: 'A product of many small, independent effects: its log is Gaussian.',
  parameters: {
    mu: { label: 'Mean of the log', symbol: 'μ', example: 0, slider: { min: -3, max: 3 } },
    sigma: {
      label: 'Spread of the log',
      symbol: 'σ',
      example: 0.5,
      slider: { min: 0.05, max: 2, scale: 'log' },
    },
  },
  distribution: ({ mu, sigma }) => logNormal(mu, sigma),
  formulas: ({ mu, sigma, x }) => ({
    density: tex`\frac{1}{${x}\cdot ${sigma}\sqrt{2\pi}}\exp\!\left(-\frac{(\log ${x}-${mu})^2}{2\cdot ${sigma}^2}\right)`,
    mean: tex`e^{${mu}+${sigma}^2/2}`,
    variance: tex`(e^{${sigma}^2}-1)\,e^{2\cdot ${mu}+${sigma}^2}`,
    cumulative: tex`\Phi\!\left(\frac{\log ${x}-${mu}}{${sigma}}\right)`,
  }),
  otherForm: ({ mu }) =>
    `SciPy gives its median, exp(μ) = ${short(Math.exp(mu))}, as the scale. μ and σ belong to log X, and not to X.`,
  twin: { ...VARIANCE, label: 'or its square' },
  relatives: 'It is e to the power of a Gaussian.',
  limits: ({ mu, sigma }) => gaussianLimit(logNormal(mu, sigma), 'as σ shrinks'),
  dataSupport: () => POSITIVE,
  fit: fitLogNormal,
  fitMethod: 'The best μ and σ are those of the Gaussian that best fits log x.',
  isOfLog: true,
  scipy: 'stats.lognorm(sigma, scale=np.exp(mu))',
  r: builtIntoR('lnorm', 'mu, sigma'),
});
