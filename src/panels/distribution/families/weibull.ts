import { fitWeibull } from '../../../math/distributions/fit/positive';
import { weibull } from '../../../math/distributions/weibull';
import { short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { builtIntoR, family, POSITIVE, reciprocal, SCALE } from '../family';

export const weibullFamily = family({
  group: 'Positive numbers',
  story: 'A lifetime whose risk of ending rises with age (k > 1) or falls (k < 1).',
  parameters: {
    shape: { label: 'Shape', symbol: 'k', example: 1.5, slider: { min: 0.3, max: 30, scale: 'log' } },
    scale: SCALE,
  },
  distribution: ({ shape, scale }) => weibull(shape, scale),
  formulas: ({ shape, scale, x }) => ({
    density: tex`\frac{${shape}}{${scale}}\left(\frac{${x}}{${scale}}\right)^{${shape}-1}e^{-(${x}/${scale})^{${shape}}}`,
    mean: tex`${scale}\,\Gamma(1+1/${shape})`,
    variance: tex`${scale}^2\left(\Gamma(1+2/${shape})-\Gamma(1+1/${shape})^2\right)`,
    cumulative: tex`1-e^{-(${x}/${scale})^{${shape}}}`,
  }),
  otherForm: ({ scale }) => `Survival analysis often gives its rate, 1 / s = ${short(1 / scale)}.`,
  twin: reciprocal('scale', 'or rate', '1/s'),
  relatives: 'With k = 1 it is exponential, and with k = 2 it is the Rayleigh distribution.',
  limits: () => [],
  dataSupport: () => POSITIVE,
  fit: (data) => fitWeibull(data),
  fitMethod: 'The best k is found where the slope of the log-likelihood is 0, and s follows from it.',
  scipy: 'stats.weibull_min(shape, scale=scale)',
  r: builtIntoR('weibull', 'shape, scale'),
});
