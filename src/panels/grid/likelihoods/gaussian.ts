import { clamp } from '../../../math/arrays';
import { gaussian as bellCurve } from '../../../math/distributions/gaussian';
import { momentsOf } from '../../../math/summaries/moments';
import { columnOf, rowCount } from '../../../scenario/data';
import { inFull, plural, resolved, sig } from '../../../ui/format';
import { factor, tex } from '../../../ui/formula/tex';
import { numbersFor } from '../../intake';
import { python, r } from '../../program';
import { spec } from '../inputs';
import { bellFrom, type Likelihood } from './likelihood';

/** A Gaussian rules nothing out, so a log that overflows stays finite. */
const finiteLog = (log: number): number => Math.max(log, -1e300);

export const gaussian: Likelihood = {
  unknown: 'true mean',
  axis: 'Mean θ of the Gaussian',
  sliders: ['sigma'],
  hasPoints: true,
  seen: ({ data, sigma }) => `${plural(rowCount(data), 'point')} from a Gaussian with σ = ${inFull(sigma)}`,
  formula: ({ data, sigma }) =>
    tex`\prod_{n=1}^{${rowCount(data)}}\mathcal N(x_n\mid\theta,\,${factor(inFull(sigma))}^2)`,
  at(points, { data, sigma, from, to }) {
    const { n, mean, meanRest, squares } = momentsOf(columnOf(data));
    if (n === 0) return { offset: 0, logs: points.map(() => 0) };
    // Measured from the best value in range, as a difference of squares.
    const best = clamp(mean, from, to);
    const miss = best - mean - meanRest;
    return {
      offset: finiteLog(n * bellCurve(0, sigma).logDensity(miss) - squares / sigma / sigma / 2),
      logs: points.map((x) => finiteLog((-n * (x - best) * (x - best + 2 * miss)) / sigma / sigma / 2)),
    };
  },
  plausible({ data, sigma }) {
    const { n, mean } = momentsOf(columnOf(data));
    const half = (6 * sigma) / Math.sqrt(n);
    return n > 0 ? [mean - half, mean + half] : null;
  },
  humpFrom: bellFrom,
  conjugacy: {
    terms: (x, { from, to }) => [((x - from) / (to - from)) ** 2, (x - from) / (to - from)],
    // Precisions add, and so do the means weighted by them.
    posterior(c, d, { data, sigma, from, to }) {
      const { n, mean } = momentsOf(columnOf(data));
      const precision = (-2 * c) / (to - from) ** 2 + n / sigma ** 2;
      if (!(precision > 0)) return null;
      const center = from + (d / (to - from) + (n * (mean - from)) / sigma ** 2) / precision;
      const sd = precision ** -0.5;
      const name = `Gaussian, ${resolved(center, sd)} ± ${sig(sd)}`;
      return Number.isFinite(center) ? { distribution: bellCurve(center, sd), name } : null;
    },
  },
  intake: (framed) => numbersFor(spec.inputs.data, (data) => framed({ data })),
  code: ({ data, sigma }) => ({
    python: python`
x = ${data}
sigma = ${sigma}
log_likelihood = np.array([stats.norm.logpdf(x, t, sigma).sum() for t in theta])`,
    r: r`
x <- ${data}
sigma <- ${sigma}
log_likelihood <- sapply(theta, function(t) sum(dnorm(x, t, sigma, log = TRUE)))`,
  }),
};
