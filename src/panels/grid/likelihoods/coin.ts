import { betaFromInterval } from '../../../math/bayes/betaFromInterval';
import { coinLogLikelihood } from '../../../math/bayes/coin';
import { beta } from '../../../math/distributions/beta';
import { roundTo } from '../../../math/simplest';
import { deviance } from '../../../math/special/stirling';
import { rangeAround } from '../../../ui/chart/densityCurve';
import { plural, short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { fittedShape } from '../../belief/conjugate';
import { python, r } from '../../program';
import { logPower, type Likelihood } from './likelihood';

export const coin: Likelihood = {
  unknown: 'coin’s bias',
  axis: 'Bias θ: the probability of heads',
  sliders: ['heads', 'tails'],
  hasPoints: false,
  seen: ({ heads, tails }) => `${plural(heads, 'head')} and ${plural(tails, 'tail')}`,
  formula: ({ heads, tails }) => tex`\theta^{${heads}}(1-\theta)^{${tails}}`,
  evidenceNote: 'Take the flips as one ordered sequence.',
  at(points, { heads, tails }) {
    const n = heads + tails;
    const shortfall = (count: number, p: number): number => (count ? deviance(count, n, p) : n * p);
    return {
      offset: coinLogLikelihood(heads, tails, heads / n),
      logs: points.map((p) => -shortfall(heads, p) - shortfall(tails, 1 - p)),
    };
  },
  plausible: ({ heads, tails }) => (heads + tails > 0 ? rangeAround(beta(heads + 1, tails + 1), 6) : null),
  // Measured from its mean, so that large shapes do not underflow.
  humpFrom(interval, level) {
    const { a, b } = betaFromInterval(interval, level);
    const [mean, rest] = [roundTo(a / (a + b), 7), roundTo(b / (a + b), 7)];
    return `exp(${logPower(fittedShape(a) - 1, `x / ${mean}`)} + ${logPower(fittedShape(b) - 1, `(1 - x) / ${rest}`)})`;
  },
  conjugacy: {
    terms: (p) => [Math.log(p), Math.log1p(-p)],
    posterior(c, d, { heads, tails }) {
      const [a, b] = [c + 1 + heads, d + 1 + tails];
      return a > 0 && b > 0 ? { distribution: beta(a, b), name: `Beta(${short(a)}, ${short(b)})` } : null;
    },
  },
  intake: () => ({ kind: 'flips', take: ({ heads, tails }) => ({ heads, tails }) }),
  code: ({ heads, tails }) => ({
    python: python`
heads, tails = ${heads}, ${tails}
log_likelihood = special.xlogy(heads, theta) + special.xlog1py(tails, -theta)`,
    r: r`
heads <- ${heads}; tails <- ${tails}
log_likelihood <- dbinom(heads, heads + tails, theta, log = TRUE) - lchoose(heads + tails, heads)`,
  }),
};
