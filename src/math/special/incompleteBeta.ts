import { logistic } from './logistic';
import { solveIncreasing } from './solve';
import { deviance, LOG_TWO_PI, stirlingRest } from './stirling';

// The regularized incomplete Beta function, which is the lower tail of Beta(a, b). It is accurate
// from shapes of 0.001 to billions.
// Functions that take both x and y = 1 − x do so because near 1 a double holds y far better than it holds x.

/** Beyond these log-odds, x or 1 − x underflows a double. */
export const LOG_ODDS_LIMIT = 708;

/** The log of xᵃ yᵇ / B(a, b), which is the density of the log-odds of x. */
export function logKernel(x: number, y: number, a: number, b: number): number {
  return logKernelPeak(a, b) - deviance(a, a + b, x) - deviance(b, a + b, y);
}

/** The same at its peak, x = a / (a + b). */
export function logKernelPeak(a: number, b: number): number {
  const rest = stirlingRest(a + b) - stirlingRest(a) - stirlingRest(b);
  return (Math.log((a * b) / (a + b)) - LOG_TWO_PI) / 2 + rest;
}

/**
 * The kernel divided by the lower tail, as DiDonato and Morris's continued fraction, evaluated
 * by Lentz's method. Unlike the textbook fraction it never forms 1 − x, so it keeps its digits
 * when one shape is a billion.
 */
function tailFraction(x: number, y: number, a: number, b: number): number {
  const gap = a * y - b * x + 1;
  let fraction = (a * gap) / (a + 1);
  let c = fraction;
  let d = 0;
  for (let m = 1; m < 1e6; m++) {
    const odd = a + 2 * m - 1;
    const shared = (m * (b - m) * x) / odd;
    const numerator = ((a + m - 1) * (a + b + m - 1) * shared * x) / odd;
    const denominator = m + shared + ((a + m) * (gap + m * (1 + y))) / (odd + 2);
    d = 1 / (denominator + numerator * d);
    c = denominator + numerator / c;
    fraction *= c * d;
    if (Math.abs(c * d - 1) < 1e-15) break;
  }
  return fraction;
}

/**
 * log p(μ ≤ x). The fraction converges quickly left of the mean, so on the right the other tail is computed.
 */
export function logLowerTail(
  x: number,
  y: number,
  a: number,
  b: number,
  kernel = logKernel(x, y, a, b),
): number {
  return x * (b + 1) < y * (a + 1)
    ? kernel - Math.log(tailFraction(x, y, a, b))
    : Math.log1p(-Math.exp(kernel) / tailFraction(y, x, b, a));
}

/** The probability at these log-odds, or 0 where it underflows. */
export function fromLogOdds(t: number): number {
  return t < -LOG_ODDS_LIMIT ? 0 : logistic(t);
}

/** log B(a, b), from Stirling's formula with its rest. */
export function logBeta(a: number, b: number): number {
  return -a * Math.log1p(b / a) - b * Math.log1p(a / b) - logKernelPeak(a, b);
}

/** The log density of the log-odds t. Where x or 1 − x underflows, the kernel is a plain power of it. */
export function logOddsLogDensity(t: number, a: number, b: number): number {
  if (Math.abs(t) < LOG_ODDS_LIMIT) return logKernel(logistic(t), logistic(-t), a, b);
  return (t < 0 ? a : -b) * t - logBeta(a, b);
}

/** log P(log-odds ≤ t), from the log density there. Where x underflows, the tail is xᵃ / (a B(a, b)). */
export function logOddsLogTail(
  t: number,
  a: number,
  b: number,
  logDensity = logOddsLogDensity(t, a, b),
): number {
  if (Math.abs(t) < LOG_ODDS_LIMIT) return logLowerTail(logistic(t), logistic(-t), a, b, logDensity);
  return t < 0 ? logDensity - Math.log(a) : Math.log1p(-Math.exp(logDensity) / b);
}

/** Wide enough for the square root of the odds, which is Student's t, to reach the largest double. */
const SEARCH_LIMIT = 1500;

/**
 * The log-odds below which lies probability `tail`. The log of the tail is concave there, which suits Newton.
 */
export function quantileLogOdds(tail: number, a: number, b: number): number {
  if (tail > 0.5) return -quantileLogOdds(1 - tail, b, a);
  const target = Math.log(tail);
  const spread = Math.min(a, b) > 1 ? Math.sqrt(1 / a + 1 / b) : 0;
  const start = Math.log(a / b) - spread * Math.sqrt(Math.max(0, -2 * Math.log(2 * tail))) * 0.8;
  return solveIncreasing(
    (t) => {
      const logDensity = logOddsLogDensity(t, a, b);
      const logTail = logOddsLogTail(t, a, b, logDensity);
      return { value: logTail - target, slope: Math.exp(logDensity - logTail) };
    },
    start,
    -SEARCH_LIMIT,
    SEARCH_LIMIT,
  );
}
