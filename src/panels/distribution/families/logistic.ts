import { fitLogistic } from '../../../math/distributions/fit/locationScale';
import { logistic } from '../../../math/distributions/logistic';
import { short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { ANY_NUMBER, builtIntoR, family, LOCATION, NO_PEAK, reciprocal, SCALE } from '../family';

export const logisticFamily = family({
  group: 'Any number',
  story: 'The log-odds of a uniform chance. Its cumulative curve is the sigmoid.',
  parameters: { location: LOCATION, scale: SCALE },
  distribution: ({ location, scale }) => logistic(location, scale),
  formulas: ({ location, scale, x }) => ({
    density: tex`\frac{e^{-(${x}-${location})/${scale}}}{${scale}\left(1+e^{-(${x}-${location})/${scale}}\right)^2}`,
    mean: tex`${location}`,
    variance: tex`\frac{\pi^2\cdot ${scale}^2}{3}`,
    cumulative: tex`\frac{1}{1+e^{-(${x}-${location})/${scale}}}`,
  }),
  otherForm: ({ scale }) =>
    `Logistic regression gives the slope of the log-odds, 1 / s = ${short(1 / scale)}.`,
  twin: reciprocal('scale', 'or slope', '1/s'),
  relatives: 'It looks like a Gaussian, but its tails fall only exponentially, as a Laplace’s do.',
  limits: () => [],
  dataSupport: () => ANY_NUMBER,
  fit: (data) => fitLogistic(data) ?? NO_PEAK,
  fitMethod: 'There is no formula, so Newton’s method climbs to the peak.',
  scipy: 'stats.logistic(location, scale)',
  r: builtIntoR('logis', 'location, scale'),
});
