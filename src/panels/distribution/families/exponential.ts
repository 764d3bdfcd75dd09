import { exponential } from '../../../math/distributions/exponential';
import { moments } from '../../../math/distributions/fit/observations';
import { short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { builtIntoR, family, NOT_NEGATIVE, reciprocal } from '../family';

export const exponentialFamily = family({
  group: 'Positive numbers',
  story: 'The wait for the next event, when events come at a steady rate.',
  parameters: { rate: { label: 'Rate', symbol: 'λ', example: 1 } },
  distribution: ({ rate }) => exponential(rate),
  formulas: ({ rate, x }) => ({
    density: tex`${rate}\,e^{-${rate}\cdot ${x}}`,
    mean: tex`\frac{1}{${rate}}`,
    variance: tex`\frac{1}{${rate}^2}`,
    cumulative: tex`1-e^{-${rate}\cdot ${x}}`,
  }),
  otherForm: ({ rate }) => `SciPy and some books give its scale, the mean wait: 1 / λ = ${short(1 / rate)}.`,
  twin: reciprocal('rate', 'or scale', '1/λ'),
  relatives: 'It is a Gamma, and a Weibull, with shape 1. The number of events in a fixed span is Poisson.',
  limits: () => [],
  dataSupport: () => NOT_NEGATIVE,
  fit: (data) => {
    const { mean } = moments(data);
    return { rate: 1 / mean, logLikelihood: -data.values.length * (Math.log(mean) + 1) };
  },
  fitMethod: 'The best λ is one over the mean.',
  scipy: 'stats.expon(scale=1 / rate)',
  r: builtIntoR('exp', 'rate'),
});
