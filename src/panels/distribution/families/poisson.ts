import { moments } from '../../../math/distributions/fit/observations';
import { poisson } from '../../../math/distributions/poisson';
import { short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { builtIntoR, family, gaussianLimit, wholeNumbers } from '../family';

export const poissonFamily = family({
  group: 'Counts',
  story: 'The events in a fixed span, when they come independently at a steady rate.',
  parameters: {
    rate: { label: 'Rate', symbol: 'λ', example: 3.5, slider: { min: 0.1, max: 100, scale: 'log' } },
  },
  distribution: ({ rate }) => poisson(rate),
  formulas: ({ rate, x }) => ({
    density: tex`\frac{${rate}^{${x}}\,e^{-${rate}}}{${x}!}`,
    mean: tex`${rate}`,
    variance: tex`${rate}`,
  }),
  otherForm: ({ rate }) => `The mean wait between events is 1 / λ = ${short(1 / rate)} of the span.`,
  relatives:
    'It is the limit of a binomial with many trials and rare successes. The waits between its events are exponential.',
  limits: ({ rate }) => gaussianLimit(poisson(rate), 'as λ grows'),
  dataSupport: () => wholeNumbers(0),
  fit: (data) => ({ rate: moments(data).mean }),
  fitMethod: 'The best λ is the mean count.',
  scipy: 'stats.poisson(rate)',
  r: builtIntoR('pois', 'rate'),
});
