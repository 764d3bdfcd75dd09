import { fitStudentT } from '../../../math/distributions/fit/locationScale';
import { studentT } from '../../../math/distributions/studentT';
import { short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { ANY_NUMBER, DEGREES, family, gaussianLimit, LOCATION, SCALE } from '../family';

export const studentTFamily = family({
  group: 'Any number',
  story: 'A bell with heavy tails: a Gaussian whose variance is itself uncertain.',
  parameters: { df: DEGREES, location: LOCATION, scale: SCALE },
  distribution: ({ df, location, scale }) => studentT(df, location, scale),
  formulas: ({ df, location, scale, x }) => ({
    density: tex`\frac{\left(1+\frac{(${x}-${location})^2}{${df}\cdot ${scale}^2}\right)^{-(${df}+1)/2}}{${scale}\sqrt{${df}}\,B(${df}/2,\,1/2)}`,
    mean: tex`${location}`,
    variance: tex`\frac{${scale}^2\cdot ${df}}{${df}-2}`,
  }),
  otherForm: ({ scale }) =>
    `Tables give the standard t, (X − μ) / s. Some books give the precision, 1 / s² = ${short(scale ** -2)}. The scale is not the standard deviation.`,
  heavyTail: 'The mean is finite only for ν > 1, and the variance for ν > 2.',
  relatives:
    'With ν = 1 it is the Cauchy. The square of a standard t is an F with 1 and ν degrees of freedom.',
  limits: ({ location, scale }) => gaussianLimit({ mean: location, variance: scale ** 2 }, 'as ν grows'),
  dataSupport: () => ANY_NUMBER,
  fit: (data) =>
    fitStudentT(data) ??
    'The search finds no peak in the likelihood, as happens when the tails are no heavier than a Gaussian’s, or many values are tied.',
  fitMethod: 'There is no formula, so Newton’s method climbs to the peak.',
  scipy: 'stats.t(df, location, scale)',
  r: {
    density: 'dt((x - location) / scale, df) / scale',
    tail: 'pt((x - location) / scale, df, lower.tail = lower)',
    quantile: 'location + scale * qt(below, df)',
  },
});
