import { binomial } from '../../../math/distributions/binomial';
import { moments } from '../../../math/distributions/fit/observations';
import { poisson } from '../../../math/distributions/poisson';
import { short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { builtIntoR, family, gaussianLimit, TRIALS, wholeNumbers } from '../family';

export const binomialFamily = family({
  group: 'Counts',
  story: 'The successes in n independent trials with the same chance.',
  parameters: { n: TRIALS, p: { label: 'Chance of success', symbol: 'p', example: 0.3 } },
  distribution: ({ n, p }) => binomial(n, p),
  formulas: ({ n, p, x }) => ({
    density: tex`\binom{${n}}{${x}}${p}^{${x}}(1-${p})^{${n}-${x}}`,
    mean: tex`${n}\cdot ${p}`,
    variance: tex`${n}\cdot ${p}\,(1-${p})`,
  }),
  otherForm: ({ p }) => `The failures, n − X, are binomial too, with chance q = 1 − p = ${short(1 - p)}.`,
  relatives:
    'It is a sum of n Bernoulli trials. With many trials it nears a Poisson if successes are rare, and a Gaussian if both outcomes are common.',
  limits: ({ n, p }) => [
    { id: 'poisson', distribution: poisson(n * p), when: 'as n grows with np fixed' },
    ...gaussianLimit(binomial(n, p), 'as n grows'),
  ],
  dataSupport: ({ n }) => wholeNumbers(0, n),
  fit: (data, { n }) => (n === 0 ? 'With no trials, every p fits alike.' : { p: moments(data).mean / n }),
  fitMethod: 'With n given, the best p is the mean count over n.',
  scipy: 'stats.binom(n, p)',
  r: builtIntoR('binom', 'n, p'),
});
