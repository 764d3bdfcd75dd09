import { chiSquared } from '../../../math/distributions/chiSquared';
import { fitChiSquared } from '../../../math/distributions/fit/positive';
import { short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { builtIntoR, DEGREES, family, gaussianLimit, POSITIVE } from '../family';

export const chiSquaredFamily = family({
  group: 'Positive numbers',
  story: 'The sum of ν independent standard Gaussians, each squared.',
  parameters: { df: { ...DEGREES, example: 4 } },
  distribution: ({ df }) => chiSquared(df),
  formulas: ({ df, x }) => ({
    density: tex`\frac{${x}^{${df}/2-1}\,e^{-${x}/2}}{2^{${df}/2}\,\Gamma(${df}/2)}`,
    mean: tex`${df}`,
    variance: tex`2\cdot ${df}`,
  }),
  otherForm: ({ df }) => `It is the Gamma with shape ν / 2 = ${short(df / 2)} and rate 1/2, or scale 2.`,
  relatives: 'With ν = 2 it is exponential. The ratio of two, each over its degrees of freedom, is an F.',
  limits: ({ df }) => gaussianLimit(chiSquared(df), 'as ν grows'),
  dataSupport: () => POSITIVE,
  fit: (data) => ({ df: fitChiSquared(data) }),
  fitMethod: 'The best ν matches the mean of log x.',
  scipy: 'stats.chi2(df)',
  r: builtIntoR('chisq', 'df'),
});
