import { fitNegativeBinomial } from '../../../math/distributions/fit/counts';
import { negativeBinomial } from '../../../math/distributions/negativeBinomial';
import { poisson } from '../../../math/distributions/poisson';
import { short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { builtIntoR, family, gaussianLimit, WAITING_CHANCE, wholeNumbers } from '../family';

export const negativeBinomialFamily = family({
  group: 'Counts',
  story: 'The failures before success number r.',
  parameters: { r: { label: 'Successes', symbol: 'r', example: 3 }, p: { ...WAITING_CHANCE, example: 0.4 } },
  distribution: ({ r, p }) => negativeBinomial(r, p),
  formulas: ({ r, p, x }) => ({
    density: tex`\binom{${x}+${r}-1}{${x}}${p}^{${r}}(1-${p})^{${x}}`,
    mean: tex`\frac{${r}\,(1-${p})}{${p}}`,
    variance: tex`\frac{${r}\,(1-${p})}{${p}^2}`,
  }),
  otherForm: ({ r, p }) =>
    `Some books count all the trials, X + r. Regression gives it by its mean, ${short((r * (1 - p)) / p)}, and its dispersion, 1 / r = ${short(1 / r)}.`,
  relatives:
    'It is a Poisson whose rate is drawn from a Gamma, and so it spreads wider than a Poisson with the same mean.',
  limits: ({ r, p }) => [
    { id: 'poisson', distribution: poisson((r * (1 - p)) / p), when: 'as r grows with the mean fixed' },
    ...gaussianLimit(negativeBinomial(r, p), 'as r grows'),
  ],
  dataSupport: () => wholeNumbers(0),
  fit: (data) =>
    fitNegativeBinomial(data) ??
    'The variance does not exceed the mean, so the likelihood has no single peak. Try its limit, the Poisson.',
  fitMethod: 'The best p matches the mean, and r is found where the slope of the log-likelihood is 0.',
  scipy: 'stats.nbinom(r, p)',
  r: builtIntoR('nbinom', 'r, p'),
});
