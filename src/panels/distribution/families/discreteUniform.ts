import { discreteUniform } from '../../../math/distributions/discreteUniform';
import { short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { family, wholeNumbers } from '../family';

export const discreteUniformFamily = family({
  group: 'Counts',
  story: 'Each whole number from a to b is equally likely, as on a die.',
  parameters: {
    min: { label: 'Least', symbol: 'a', example: 1 },
    max: { label: 'Greatest', symbol: 'b', example: 6, slider: { min: 0, max: 20 } },
  },
  distribution: ({ min, max }) => discreteUniform(min, max),
  formulas: ({ min, max, x }) => ({
    density: tex`\frac{1}{${max}-${min}+1}`,
    mean: tex`\frac{${min}+${max}}{2}`,
    variance: tex`\frac{(${max}-${min}+1)^2-1}{12}`,
    cumulative: tex`\frac{${x}-${min}+1}{${max}-${min}+1}`,
  }),
  otherForm: ({ min, max }) =>
    `It is also given by its number of values, ${short(max - min + 1)}. SciPy’s upper end is left out, so it is b + 1.`,
  isIrregular: true,
  relatives: 'From 0 to n, it is a beta-binomial with α = β = 1.',
  limits: () => [],
  dataSupport: () => wholeNumbers(-1e9),
  fit: (data) => ({ min: data.least, max: data.greatest }),
  fitMethod: 'The best range is the narrowest that holds all the data.',
  scipy: 'stats.randint(min, max + 1)',
  r: {
    density: '(x == round(x) & x >= min & x <= max) / (max - min + 1)',
    tail: 'punif(floor(x), min - 1, max, lower.tail = lower)',
    quantile: 'pmax(min, min - 1 + ceiling(below * (max - min + 1) * (1 - 1e-12)))',
  },
});
