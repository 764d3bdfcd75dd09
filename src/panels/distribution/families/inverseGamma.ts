import { fitInverseGamma } from '../../../math/distributions/fit/positive';
import { inverseGamma } from '../../../math/distributions/inverseGamma';
import { short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { family, gaussianLimit, POSITIVE } from '../family';

export const inverseGammaFamily = family({
  group: 'Positive numbers',
  story: 'One over a Gamma: the usual belief about an unknown variance.',
  parameters: {
    shape: { label: 'Shape', symbol: 'α', example: 4 },
    scale: { label: 'Scale', symbol: 'β', example: 3 },
  },
  distribution: ({ shape, scale }) => inverseGamma(shape, scale),
  formulas: ({ shape, scale, x }) => ({
    density: tex`\frac{${scale}^{${shape}}\cdot ${x}^{-${shape}-1}\,e^{-${scale}/${x}}}{\Gamma(${shape})}`,
    mean: tex`\frac{${scale}}{${shape}-1}`,
    variance: tex`\frac{${scale}^2}{(${shape}-1)^2(${shape}-2)}`,
  }),
  otherForm: ({ shape, scale }) =>
    `It is the scaled inverse chi-squared with ν = 2α = ${short(2 * shape)} and s² = β / α = ${short(scale / shape)}.`,
  heavyTail: 'The mean is finite only for α > 1, and the variance for α > 2.',
  relatives: '1 / X is a Gamma with shape α and rate β. It is the conjugate prior of a Gaussian’s variance.',
  limits: ({ shape, scale }) => gaussianLimit(inverseGamma(shape, scale), 'as α grows'),
  dataSupport: () => POSITIVE,
  fit: fitInverseGamma,
  fitMethod: 'The best α and β are the shape and the rate of the Gamma that best fits 1 / x.',
  scipy: 'stats.invgamma(shape, scale=scale)',
  r: {
    density: 'ifelse(x > 0, dgamma(1 / x, shape, scale) / x^2, 0)',
    tail: 'pgamma(1 / pmax(x, 0), shape, scale, lower.tail = !lower)',
    quantile: '1 / qgamma(below, shape, scale, lower.tail = FALSE)',
  },
});
