import { moments } from '../../../math/distributions/fit/observations';
import { geometric } from '../../../math/distributions/geometric';
import { short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { family, WAITING_CHANCE, wholeNumbers } from '../family';

export const geometricFamily = family({
  group: 'Counts',
  story: 'The trials up to and including the first success.',
  parameters: { p: WAITING_CHANCE },
  distribution: ({ p }) => geometric(p),
  formulas: ({ p, x }) => ({
    density: tex`(1-${p})^{${x}-1}\cdot ${p}`,
    mean: tex`\frac{1}{${p}}`,
    variance: tex`\frac{1-${p}}{${p}^2}`,
    cumulative: tex`1-(1-${p})^{${x}}`,
  }),
  otherForm: ({ p }) => `Some books, and R, count only the failures: X − 1, with mean ${short((1 - p) / p)}.`,
  relatives: 'Less 1, it is a negative binomial with r = 1. Like the exponential, it has no memory.',
  limits: () => [],
  dataSupport: () => wholeNumbers(1),
  fit: (data) => ({ p: 1 / moments(data).mean }),
  fitMethod: 'The best p is one over the mean.',
  scipy: 'stats.geom(p)',
  r: {
    density: 'dgeom(x - 1, p)',
    tail: 'pgeom(x - 1, p, lower.tail = lower)',
    quantile: 'qgeom(below, p) + 1',
  },
});
