import { fitLaplace } from '../../../math/distributions/fit/locationScale';
import { laplace } from '../../../math/distributions/laplace';
import { short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { ANY_NUMBER, family, LOCATION, reciprocal, SCALE } from '../family';

export const laplaceFamily = family({
  group: 'Any number',
  story: 'The difference of two independent exponential waits.',
  parameters: { location: LOCATION, scale: SCALE },
  distribution: ({ location, scale }) => laplace(location, scale),
  formulas: ({ location, scale, x }) => ({
    density: tex`\frac{1}{2\cdot ${scale}}\exp\!\left(-\frac{|${x}-${location}|}{${scale}}\right)`,
    mean: tex`${location}`,
    variance: tex`2\cdot ${scale}^2`,
  }),
  otherForm: ({ scale }) =>
    `It is also called the double exponential, with rate 1 / s = ${short(1 / scale)}.`,
  twin: reciprocal('scale', 'or rate', '1/s'),
  relatives: 'Its distance from μ is exponential.',
  limits: () => [],
  dataSupport: () => ANY_NUMBER,
  fit: fitLaplace,
  fitMethod:
    'The best μ is the median, and the best s the mean distance from it. With an even N, any μ between the middle two values does as well.',
  scipy: 'stats.laplace(location, scale)',
  r: {
    density: 'dexp(abs(x - location), 1 / scale) / 2',
    tail: 'ifelse((x < location) == lower, exp(-abs(x - location) / scale) / 2, 1 - exp(-abs(x - location) / scale) / 2)',
    quantile: 'location + scale * ifelse(below < 0.5, log(2 * below), -log(2 * (1 - below)))',
  },
});
