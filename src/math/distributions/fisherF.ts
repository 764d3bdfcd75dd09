import { logOddsLogDensity, logOddsLogTail, quantileLogOdds } from '../special/incompleteBeta';
import { continuous, logDensityAtEnd, tailsFromLog } from './define';
import type { Distribution } from './distribution';

/**
 * The ratio of two chi-squared variables, each over its df.
 * df1 · x / df2 is the odds of a Beta(df1 / 2, df2 / 2) variable.
 */
export function fisherF(df1: number, df2: number): Distribution {
  const [a, b] = [df1 / 2, df2 / 2];
  const shift = Math.log(a / b);
  const mean = b > 1 ? b / (b - 1) : Infinity;
  return continuous({
    support: [0, Infinity],
    mean,
    variance: b > 2 ? (mean ** 2 * (a + b - 1)) / (a * (b - 2)) : b > 1 ? Infinity : null,
    mode: (Math.max(0, a - 1) * b) / (a * (b + 1)),
    logDensity: (x) =>
      x === 0 ? logDensityAtEnd(a, 1) : logOddsLogDensity(Math.log(x) + shift, a, b) - Math.log(x),
    tails: (x) => tailsFromLog(logOddsLogTail(Math.log(x) + shift, a, b)),
    quantile: (below) => Math.exp(quantileLogOdds(below, a, b) - shift),
    upperQuantile: (above) => Math.exp(-quantileLogOdds(above, b, a) - shift),
  });
}
