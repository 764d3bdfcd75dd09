import { bernoulli } from '../../../math/distributions/bernoulli';
import { moments } from '../../../math/distributions/fit/observations';
import { short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { builtIntoR, family, wholeNumbers } from '../family';

export const bernoulliFamily = family({
  group: 'Counts',
  story: 'One trial: 1 for a success, and 0 for a failure.',
  parameters: { p: { label: 'Chance of success', symbol: 'p', example: 0.3 } },
  distribution: ({ p }) => bernoulli(p),
  formulas: ({ p, x }) => ({
    density: tex`${p}^{${x}}(1-${p})^{1-${x}}`,
    mean: tex`${p}`,
    variance: tex`${p}\,(1-${p})`,
  }),
  otherForm: ({ p }) => `It is also given by its odds, p / (1 − p) = ${short(p / (1 - p))}.`,
  relatives: 'It is a binomial with one trial.',
  limits: () => [],
  dataSupport: () => wholeNumbers(0, 1),
  fit: (data) => ({ p: moments(data).mean }),
  fitMethod: 'The best p is the share of ones.',
  scipy: 'stats.bernoulli(p)',
  r: builtIntoR('binom', '1, p'),
});
