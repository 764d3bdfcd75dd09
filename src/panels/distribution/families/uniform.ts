import { uniform } from '../../../math/distributions/uniform';
import { short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { ANY_NUMBER, builtIntoR, family } from '../family';

export const uniformFamily = family({
  group: 'Between two ends',
  story: 'Every stretch of the same length between a and b is equally likely.',
  parameters: {
    min: { label: 'Least', symbol: 'a', example: 0 },
    max: { label: 'Greatest', symbol: 'b', example: 1 },
  },
  distribution: ({ min, max }) => uniform(min, max),
  formulas: ({ min, max, x }) => ({
    density: tex`\frac{1}{${max}-${min}}`,
    mean: tex`\frac{${min}+${max}}{2}`,
    variance: tex`\frac{(${max}-${min})^2}{12}`,
    cumulative: tex`\frac{${x}-${min}}{${max}-${min}}`,
  }),
  otherForm: ({ min, max }) => `SciPy gives its start and its width, b − a = ${short(max - min)}.`,
  isIrregular: true,
  relatives: 'From 0 to 1, it is a Beta with α = β = 1.',
  limits: () => [],
  dataSupport: () => ANY_NUMBER,
  fit: ({ values, least, greatest }) => ({
    min: least,
    max: greatest,
    logLikelihood: -values.length * Math.log(greatest - least),
  }),
  fitMethod: 'The best range is the narrowest that holds all the data.',
  scipy: 'stats.uniform(min, max - min)',
  r: builtIntoR('unif', 'min, max'),
});
