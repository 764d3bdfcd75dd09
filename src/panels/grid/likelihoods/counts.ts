import { sum } from '../../../math/arrays';
import { gammaFromInterval } from '../../../math/bayes/priorFromInterval';
import { gamma } from '../../../math/distributions/gamma';
import { poisson } from '../../../math/distributions/poisson';
import { roundTo } from '../../../math/simplest';
import { deviance } from '../../../math/special/stirling';
import { columnOf } from '../../../scenario/data';
import { Refusal } from '../../../scenario/refusal';
import { rangeAround } from '../../../ui/chart/densityCurve';
import { inFull, plural, short } from '../../../ui/format';
import { factor, tex } from '../../../ui/formula/tex';
import { fittedShape } from '../../belief/conjugate';
import { numbersFor } from '../../intake';
import { python, r } from '../../program';
import { spec } from '../inputs';
import { logPower, type Likelihood } from './likelihood';

export const counts: Likelihood = {
  unknown: 'rate',
  axis: 'Rate θ: events per unit of exposure',
  sliders: ['events', 'exposure'],
  hasPoints: false,
  seen: ({ events, exposure }) => `${plural(events, 'event')} in an exposure of ${inFull(exposure)}`,
  formula({ events, exposure }) {
    const amount = factor(inFull(exposure));
    return tex`\frac{(${amount}\,\theta)^{${events}}\,e^{-${amount}\,\theta}}{${events}!}`;
  },
  at: (points, { events, exposure }) => ({
    offset: events && poisson(events).logDensity(events),
    logs: points.map((rate) => (events ? -deviance(events, 1, exposure * rate) : -exposure * rate)),
  }),
  plausible: ({ events, exposure }) => (exposure > 0 ? rangeAround(gamma(events + 1, exposure), 6) : null),
  // Measured from its mean, so that a large shape does not overflow.
  humpFrom(interval, level) {
    const { shape, rate } = gammaFromInterval(interval, level);
    const mean = roundTo(shape / rate, 7);
    return `exp(${logPower(fittedShape(shape) - 1, `x / ${mean}`)} - ${roundTo(rate, 7)} * (x - ${mean}))`;
  },
  conjugacy: {
    terms: (rate, { to }) => [Math.log(rate), rate / to],
    posterior(c, d, { events, exposure, to }) {
      const [shape, rate] = [c + 1 + events, exposure - d / to];
      return shape > 0 && rate > 0
        ? { distribution: gamma(shape, rate), name: `Gamma(${short(shape)}, ${short(rate)})` }
        : null;
    },
  },
  intake: (framed) =>
    numbersFor(spec.inputs.data, (data) => {
      const column = columnOf(data);
      const odd = column.find((value) => value < 0 || !Number.isInteger(value));
      if (odd !== undefined)
        throw new Refusal(`Counts are whole numbers from 0 up, and this column has ${odd}.`);
      return framed({ events: sum(column), exposure: column.length });
    }),
  code: ({ events, exposure }) => ({
    python: python`
events, exposure = ${events}, ${exposure}
log_likelihood = stats.poisson.logpmf(events, exposure * theta)`,
    r: r`
events <- ${events}; exposure <- ${exposure}
log_likelihood <- dpois(events, exposure * theta, log = TRUE)`,
  }),
};
