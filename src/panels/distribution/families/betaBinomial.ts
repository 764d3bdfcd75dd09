import { betaBinomial } from '../../../math/distributions/betaBinomial';
import { binomial } from '../../../math/distributions/binomial';
import { fitBetaBinomial } from '../../../math/distributions/fit/counts';
import { short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { family, TRIALS, wholeNumbers } from '../family';

export const betaBinomialFamily = family({
  group: 'Counts',
  story: 'The successes in n trials that share one unknown chance.',
  parameters: {
    n: TRIALS,
    alpha: { label: 'First shape', symbol: 'α', example: 2 },
    beta: { label: 'Second shape', symbol: 'β', example: 3 },
  },
  distribution: ({ n, alpha, beta }) => betaBinomial(n, alpha, beta),
  formulas: ({ n, alpha, beta, x }) => ({
    density: tex`\binom{${n}}{${x}}\frac{B(${x}+${alpha},\,${n}-${x}+${beta})}{B(${alpha},\,${beta})}`,
    mean: tex`\frac{${n}\cdot ${alpha}}{${alpha}+${beta}}`,
    variance: tex`\frac{${n}\cdot ${alpha}\cdot ${beta}\,(${alpha}+${beta}+${n})}{(${alpha}+${beta})^2(${alpha}+${beta}+1)}`,
  }),
  otherForm: ({ alpha, beta }) =>
    `It is also given by the mean chance, ${short(alpha / (alpha + beta))}, and the correlation between trials, 1 / (α + β + 1) = ${short(1 / (alpha + beta + 1))}.`,
  relatives: 'It is a binomial whose chance is drawn from a Beta. With α = β = 1 it is a discrete uniform.',
  limits: ({ n, alpha, beta }) => [
    {
      id: 'binomial',
      distribution: binomial(n, alpha / (alpha + beta)),
      when: 'as α and β grow in proportion',
    },
  ],
  dataSupport: ({ n }) => wholeNumbers(0, n),
  fit: (data, { n }) =>
    fitBetaBinomial(data, n) ??
    'The likelihood has no single peak. That takes counts that vary more than a binomial’s, and are not all 0 or n.',
  fitMethod: 'There is no formula, so Newton’s method climbs to the peak.',
  scipy: 'stats.betabinom(n, alpha, beta)',
  r: {
    density:
      'ifelse(x %in% 0:n, exp(lchoose(n, x) + lbeta(x + alpha, n - x + beta) - lbeta(alpha, beta)), 0)',
    tail: 'sum(exp(lchoose(n, 0:n) + lbeta(0:n + alpha, n:0 + beta) - lbeta(alpha, beta))[(0:n <= x) == lower])',
    quantile:
      'sum(cumsum(exp(lchoose(n, 0:n) + lbeta(0:n + alpha, n:0 + beta) - lbeta(alpha, beta))) < below * (1 - 1e-12))',
  },
});
