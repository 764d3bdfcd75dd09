import {
  fromLogOdds,
  logKernelPeak,
  logLowerTail,
  logOddsLogDensity,
  quantileLogOdds,
} from '../special/incompleteBeta';
import { softplus } from '../special/logistic';
import { deviance } from '../special/stirling';
import { continuous, logDensityAtEnd, tailsFromLog } from './define';
import type { Distribution } from './distribution';

/** p(x) = x^(a − 1) (1 − x)^(b − 1) / B(a, b) on [0, 1]. Accurate from shapes of 0.001 to billions. */
export function beta(a: number, b: number): Distribution {
  const peak = logKernelPeak(a, b);
  const turn = (a - 1) / (a - 1 + (b - 1));
  const isU = a < 1 && b < 1;
  return continuous({
    support: [0, 1],
    mean: a / (a + b),
    variance: (a * b) / (a + b + 1) / (a + b) ** 2,
    mode: a > 1 && b > 1 ? turn : a === b || isU ? null : a < b ? 0 : 1,
    ...(isU && { antimode: turn }),
    logDensity(x) {
      if (x === 0) return logDensityAtEnd(a, b);
      if (x === 1) return logDensityAtEnd(b, a);
      return peak - deviance(a, a + b, x) - deviance(b, a + b, 1 - x) - Math.log(x * (1 - x));
    },
    tails: (x) => tailsFromLog(logLowerTail(x, 1 - x, a, b)),
    quantile: (below) => fromLogOdds(quantileLogOdds(below, a, b)),
    upperQuantile: (above) => fromLogOdds(-quantileLogOdds(above, b, a)),
    logDensityAtUpperQuantile(above) {
      const t = quantileLogOdds(above, b, a);
      return logOddsLogDensity(t, b, a) + softplus(t) + softplus(-t);
    },
  });
}
