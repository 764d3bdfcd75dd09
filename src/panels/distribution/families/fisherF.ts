import { fisherF } from '../../../math/distributions/fisherF';
import { fitF } from '../../../math/distributions/fit/positive';
import { gamma } from '../../../math/distributions/gamma';
import { short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { builtIntoR, DEGREES, family, POSITIVE } from '../family';

export const fisherFFamily = family({
  group: 'Positive numbers',
  story: 'The ratio of two independent estimates of one Gaussian variance.',
  parameters: {
    df: { ...DEGREES, label: 'Numerator df', symbol: 'd_1', example: 5 },
    'df-2': { ...DEGREES, label: 'Denominator df', symbol: 'd_2', example: 12 },
  },
  distribution: ({ df, 'df-2': df2 }) => fisherF(df, df2),
  formulas: ({ df, 'df-2': df2, x }) => ({
    density: tex`\frac{(${df}\cdot ${x})^{${df}/2}\cdot {${df2}}^{${df2}/2}}{${x}\,(${df}\cdot ${x}+${df2})^{(${df}+${df2})/2}\,B(\frac{${df}}2,\frac{${df2}}2)}`,
    mean: tex`\frac{${df2}}{${df2}-2}`,
    variance: tex`\frac{2\cdot {${df2}}^2\,(${df}+${df2}-2)}{${df}\,(${df2}-2)^2(${df2}-4)}`,
  }),
  otherForm: ({ df, 'df-2': df2 }) =>
    `Tables give only its upper tail. For the lower, 1 / X is an F with ${short(df2)} and ${short(df)} degrees of freedom.`,
  heavyTail: 'The mean is finite only for d₂ > 2, and the variance for d₂ > 4.',
  relatives: 'It is a ratio of two chi-squared variables, each over its degrees of freedom.',
  limits: ({ df }) => [{ id: 'gamma', distribution: gamma(df / 2, df / 2), when: 'as d₂ grows' }],
  dataSupport: () => POSITIVE,
  fit: (data) => {
    const peak = fitF(data);
    return peak
      ? { df: peak.dfs[0], 'df-2': peak.dfs[1], logLikelihood: peak.logLikelihood }
      : 'The likelihood has no peak: it keeps rising as the degrees of freedom grow.';
  },
  fitMethod: 'There is no formula, so Newton’s method climbs to the peak.',
  scipy: 'stats.f(df, df2)',
  r: builtIntoR('f', 'df, df2'),
});
