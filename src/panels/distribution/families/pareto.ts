import { fitPareto } from '../../../math/distributions/fit/positive';
import { pareto } from '../../../math/distributions/pareto';
import { short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { family, POSITIVE } from '../family';

export const paretoFamily = family({
  group: 'Positive numbers',
  story: 'A power law, as of incomes or city sizes above some least value.',
  parameters: {
    shape: { label: 'Shape', symbol: 'α', example: 3, slider: { min: 0.5, max: 20, scale: 'log' } },
    scale: { label: 'Least value', symbol: 'm', example: 1 },
  },
  distribution: ({ shape, scale }) => pareto(shape, scale),
  formulas: ({ shape, scale, x }) => ({
    density: tex`\frac{${shape}\cdot ${scale}^{${shape}}}{${x}^{${shape}+1}}`,
    mean: tex`\frac{${shape}\cdot ${scale}}{${shape}-1}`,
    variance: tex`\frac{${shape}\cdot ${scale}^2}{(${shape}-1)^2(${shape}-2)}`,
    cumulative: tex`1-\left(\frac{${scale}}{${x}}\right)^{${shape}}`,
  }),
  otherForm: ({ shape }) =>
    `Work on power laws often gives the exponent of the density, α + 1 = ${short(shape + 1)}.`,
  heavyTail: 'The mean is finite only for α > 1, and the variance for α > 2.',
  isIrregular: true,
  relatives: 'The log of X / m is exponential, with rate α.',
  limits: () => [],
  dataSupport: () => POSITIVE,
  fit: fitPareto,
  fitMethod: 'The best m is the least value, and the best α is one over the mean of log(x / m).',
  scipy: 'stats.pareto(shape, scale=scale)',
  r: {
    density: 'ifelse(x >= scale, shape / x * (scale / x)^shape, 0)',
    tail: 'pexp(log(pmax(x, scale) / scale), shape, lower.tail = lower)',
    quantile: 'scale * exp(qexp(below, shape))',
  },
});
