import { fitGamma } from '../../../math/distributions/fit/positive';
import { gamma } from '../../../math/distributions/gamma';
import { short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { builtIntoR, family, gaussianLimit, POSITIVE, reciprocal } from '../family';

export const gammaFamily = family({
  group: 'Positive numbers',
  story: 'The wait for event number α, when events come at a steady rate.',
  parameters: {
    shape: { label: 'Shape', symbol: 'α', example: 3 },
    rate: { label: 'Rate', symbol: 'λ', example: 1 },
  },
  distribution: ({ shape, rate }) => gamma(shape, rate),
  formulas: ({ shape, rate, x }) => ({
    density: tex`\frac{${rate}^{${shape}}\cdot ${x}^{${shape}-1}\,e^{-${rate}\cdot ${x}}}{\Gamma(${shape})}`,
    mean: tex`\frac{${shape}}{${rate}}`,
    variance: tex`\frac{${shape}}{${rate}^2}`,
  }),
  otherForm: ({ rate }) => `SciPy and some books give its scale, θ = 1 / λ = ${short(1 / rate)}.`,
  twin: reciprocal('rate', 'or scale', '1/λ'),
  relatives: 'With a whole α it is a sum of α exponentials. It is the conjugate prior of a Poisson’s rate.',
  limits: ({ shape, rate }) => gaussianLimit(gamma(shape, rate), 'as α grows'),
  dataSupport: () => POSITIVE,
  fit: fitGamma,
  fitMethod: 'The best λ matches the mean, and α is found where the slope of the log-likelihood is 0.',
  scipy: 'stats.gamma(shape, scale=1 / rate)',
  r: builtIntoR('gamma', 'shape, rate'),
});
