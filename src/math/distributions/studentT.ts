import { logBeta, logOddsLogTail, quantileLogOdds } from '../special/incompleteBeta';
import { softplus } from '../special/logistic';
import { continuous, symmetricTails } from './define';
import type { Distribution } from './distribution';

/**
 * p(x) = (1 + z² / df)^(−(df + 1) / 2) / (scale √df B(df / 2, ½)), where z = (x − location) / scale.
 * df / z² is the odds of a Beta(df / 2, ½) variable, which gives the tails and the quantiles.
 */
export function studentT(df: number, location: number, scale: number): Distribution {
  const width = scale * Math.sqrt(df);
  const logPeak = -Math.log(width) - logBeta(df / 2, 0.5);
  const logOdds = (x: number): number => 2 * (Math.log(width) - Math.log(Math.abs(x - location)));
  const distance = (tail: number): number =>
    tail === 0.5 ? 0 : width * Math.exp(-quantileLogOdds(2 * tail, df / 2, 0.5) / 2);
  return continuous({
    support: [-Infinity, Infinity],
    mean: df > 1 ? location : null,
    variance: df > 2 ? (scale ** 2 * df) / (df - 2) : df > 1 ? Infinity : null,
    mode: location,
    logDensity: (x) => logPeak - ((df + 1) / 2) * softplus(-logOdds(x)),
    tails: (x) => symmetricTails(x - location, Math.exp(logOddsLogTail(logOdds(x), df / 2, 0.5)) / 2),
    quantile: (below) => location - distance(below),
    upperQuantile: (above) => location + distance(above),
  });
}
