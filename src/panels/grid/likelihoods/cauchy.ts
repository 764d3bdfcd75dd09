import { cauchyLogLikelihood } from '../../../math/bayes/cauchyLikelihood';
import { memoByObject, memoOfLatest } from '../../../math/memo';
import { columnOf, rowCount } from '../../../scenario/data';
import { inFull, plural } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { numbersFor } from '../../intake';
import { python, r } from '../../program';
import { spec } from '../inputs';
import type { CauchyRequest } from '../worker';
import { bellFrom, type Likelihood } from './likelihood';

/** Past this many pairs of a data point and a grid point, a worker does the sums. */
const MAX_PAIRS_AT_ONCE = 200_000;
/** So many evenly spaced rows show where the rest lie. */
const MAX_SORTED = 20_000;

const remembered = memoOfLatest<number[]>();
const sortedSample = memoByObject((x: Float64Array): Float64Array => {
  const stride = Math.ceil(x.length / MAX_SORTED);
  return Float64Array.from({ length: Math.ceil(x.length / stride) }, (_, i) => x[i * stride]!).sort();
});

export const cauchy: Likelihood = {
  unknown: 'true location',
  axis: 'Location θ of the Cauchy',
  sliders: ['scale'],
  hasPoints: true,
  seen: ({ data, scale }) => `${plural(rowCount(data), 'point')} from a Cauchy of scale ${inFull(scale)}`,
  formula: ({ data, scale }) =>
    tex`\prod_{n=1}^{${rowCount(data)}}\frac{s/\pi}{s^2+(x_n-\theta)^2},\quad\allowbreak s=${inFull(scale)}`,
  at: (points, { data, scale, from, to }) => ({
    offset: 0,
    logs: remembered(data, [scale, from, to, points.length].join(), () =>
      points.map((location) => cauchyLogLikelihood(columnOf(data), location, scale)),
    ),
  }),
  request: ({ data, scale, from, to, prior: { length: size } }): CauchyRequest | null =>
    rowCount(data) * size > MAX_PAIRS_AT_ONCE ? { x: columnOf(data), scale, from, to, size } : null,
  // Around the median, since a few points always lie absurdly far out.
  plausible({ data, scale }) {
    if (rowCount(data) === 0) return null;
    const x = sortedSample(columnOf(data));
    const share = Math.min(0.5, 3 / Math.sqrt(x.length));
    const slack = (6 * scale) / Math.sqrt(x.length);
    const at = (p: number): number => x[Math.round(p * (x.length - 1))]!;
    return [at(0.5 - share) - slack, at(0.5 + share) + slack];
  },
  humpFrom: bellFrom,
  conjugacy: null,
  intake: (framed) => numbersFor(spec.inputs.data, (data) => framed({ data })),
  code: ({ data, scale }) => ({
    python: python`
x = ${data}
scale = ${scale}
log_likelihood = np.array([stats.cauchy.logpdf(x, t, scale).sum() for t in theta])`,
    r: r`
x <- ${data}
scale <- ${scale}
log_likelihood <- sapply(theta, function(t) sum(dcauchy(x, t, scale, log = TRUE)))`,
  }),
};
