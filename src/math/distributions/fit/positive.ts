import { digamma, digammaRest, digammaRise, trigamma } from '../../special/digamma';
import { logBeta } from '../../special/incompleteBeta';
import { logGammaKernelPeak } from '../../special/incompleteGamma';
import { logRatio } from '../../special/logistic';
import { maximize, type Quadratic } from '../../special/maximize';
import { solveBySecant, solveIncreasing } from '../../special/solve';
import { deviance } from '../../special/stirling';
import { condensed } from './condensed';
import { fitGaussian } from './locationScale';
import { averageOf, meanLog, moments, observations, type Observations } from './observations';
import { weightedAverage } from './tally';

// Maximum likelihood for families of positive numbers. The data is inside the support, and not all equal.
// Null means that the likelihood has no peak: it keeps rising as a parameter runs off to a limit.

/** Below this, a difference of two mean logs has lost too many digits, and is summed value by value. */
const CLOSE = 1e-4;

/**
 * The shape solves log a − ψ(a) = log x̄ − mean(log x), and the rate is a / x̄.
 * Those two means give log L too.
 */
export function fitGamma(data: Observations): { shape: number; rate: number; logLikelihood: number } {
  const [{ mean }, logs] = [moments(data), meanLog(data)];
  const rough = Math.log(mean) - logs;
  const gap = rough > CLOSE ? rough : averageOf(data, (x) => deviance(1, 1, x / mean));
  const shape = Math.exp(
    solveBySecant((t) => Math.log(gap / digammaRest(Math.exp(t))), Math.log(0.5 / gap), -50, 80),
  );
  const logLikelihood = data.values.length * (logGammaKernelPeak(shape) - shape * gap - logs);
  return { shape, rate: shape / mean, logLikelihood };
}

/** The Gamma that fits 1 / x. The density's factor 1 / x² takes 2 Σ log x off its log L. */
export function fitInverseGamma(data: Observations): { shape: number; scale: number; logLikelihood: number } {
  const reciprocals = new Float64Array(data.values.length);
  for (let i = 0; i < reciprocals.length; i++) reciprocals[i] = 1 / data.values[i]!;
  const { shape, rate, logLikelihood } = fitGamma(observations(reciprocals));
  return { shape, scale: rate, logLikelihood: logLikelihood - 2 * reciprocals.length * meanLog(data) };
}

/** σ² is the mean of the squares. There log L = −½ N (log(πσ² / 2) + 1). */
export function fitHalfNormal(data: Observations): { sigma: number; logLikelihood: number } {
  const { mean, variance } = moments(data);
  const square = variance + mean ** 2;
  const logLikelihood = (-data.values.length * (Math.log((Math.PI * square) / 2) + 1)) / 2;
  return { sigma: Math.sqrt(square), logLikelihood };
}

/**
 * The scale m is the least value, and the shape a is 1 / mean(log(x / m)).
 * There log L = N (log(a / m) − 1 − 1 / a).
 */
export function fitPareto(data: Observations): { shape: number; scale: number; logLikelihood: number } {
  const logScale = Math.log(data.least);
  const rough = meanLog(data) - logScale;
  const gap = rough > CLOSE ? rough : averageOf(data, (x) => logRatio(x, data.least));
  const logLikelihood = -data.values.length * (Math.log(gap) + logScale + 1 + gap);
  return { shape: 1 / gap, scale: data.least, logLikelihood };
}

/** The Gaussian that fits log x. The density's factor 1 / x takes Σ log x = Nμ off its log L. */
export function fitLogNormal({ values }: Observations): { mu: number; sigma: number; logLikelihood: number } {
  const logs = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) logs[i] = Math.log(values[i]!);
  const fit = fitGaussian({ values: logs });
  return { ...fit, logLikelihood: fit.logLikelihood - values.length * fit.mu };
}

/** The degrees of freedom solve ψ(df / 2) = mean(log(x / 2)). */
export function fitChiSquared(data: Observations): number {
  const target = meanLog(data) - Math.LN2;
  return 2 * Math.exp(solveBySecant((t) => digamma(Math.exp(t)) - target, Math.max(0, target), -10, 700));
}

/** The shape k solves Σ xᵏ log x / Σ xᵏ − mean(log x) = 1 / k, and the scale is mean(xᵏ)^(1 / k). */
export function fitWeibull({ values, greatest }: Observations): {
  shape: number;
  scale: number;
  logLikelihood: number;
} {
  const data = condensed(values);
  // Dividing by the greatest value keeps every power at most 1.
  const logs = { ...data, values: data.values.map((x) => Math.log(x / greatest)) };
  const mean = weightedAverage(logs, (log) => log);
  const variance = weightedAverage(logs, (log) => (log - mean) ** 2);
  const weighted = (shape: number): { total: number; center: number; spread: number } => {
    let [total, first, second] = [0, 0, 0];
    for (let i = 0; i < logs.values.length; i++) {
      const log = logs.values[i]!;
      const weight = logs.counts[i]! * Math.exp(shape * log);
      total += weight;
      first += weight * log;
      second += weight * log * log;
    }
    return { total, center: first / total, spread: second / total - (first / total) ** 2 };
  };
  const logShape = solveIncreasing(
    (t) => {
      const { center, spread } = weighted(Math.exp(t));
      return { value: Math.log(center - mean) + t, slope: 1 + (Math.exp(t) * spread) / (center - mean) };
    },
    Math.log(Math.PI / Math.sqrt(6 * variance)),
    -20,
    50,
  );
  const shape = Math.exp(logShape);
  const meanPower = weighted(shape).total / data.size;
  // At that scale s the mean of (x / s)ᵏ is 1, which leaves only logs in log L.
  const logLikelihood = data.size * (Math.log(shape / greatest / meanPower) + (shape - 1) * mean - 1);
  return { shape, scale: greatest * meanPower ** (1 / shape), logLikelihood };
}

/** a · logP + b · logQ − log B(a, b), as a function of log a and log b. */
function betaQuadratic(a: number, b: number, logP: number, logQ: number): Quadratic {
  const [slopeA, slopeB] = [a * (logP + digammaRise(a, b)), b * (logQ + digammaRise(b, a))];
  const shared = trigamma(a + b);
  return {
    value: a * logP + b * logQ - logBeta(a, b),
    gradient: [slopeA, slopeB],
    hessian: [
      [slopeA + a * a * (shared - trigamma(a)), a * b * shared],
      [a * b * shared, slopeB + b * b * (shared - trigamma(b))],
    ],
  };
}

export interface Shapes {
  readonly alpha: number;
  readonly beta: number;
}

/** The peak of a function of the logs of two shapes. */
export function maximizeShapes(at: (a: number, b: number) => Quadratic, a: number, b: number): Shapes | null {
  const peak = maximize(([logA, logB]) => at(Math.exp(logA!), Math.exp(logB!)), [Math.log(a), Math.log(b)]);
  return peak && { alpha: Math.exp(peak.point[0]!), beta: Math.exp(peak.point[1]!) };
}

/** Newton's method on the two sufficient statistics, from the shapes that match the mean and the variance. */
export function fitBeta(data: Observations): (Shapes & { logLikelihood: number }) | null {
  const { mean, variance } = moments(data);
  const strength = Math.max(0.01, (mean * (1 - mean)) / variance - 1);
  const [logP, logQ] = [meanLog(data), averageOf(data, (x) => Math.log1p(-x))];
  const peak = maximizeShapes(
    (a, b) => betaQuadratic(a, b, logP, logQ),
    mean * strength,
    (1 - mean) * strength,
  );
  if (!peak) return null;
  const { value } = betaQuadratic(peak.alpha, peak.beta, logP, logQ);
  return { ...peak, logLikelihood: data.values.length * (value - logP - logQ) };
}

/**
 * With a = df1 / 2 and b = df2 / 2, p = a x / (a x + b) is Beta(a, b).
 * As p moves with the shapes, it adds terms to the Beta's.
 */
export function fitF(data: Observations): { dfs: [number, number]; logLikelihood: number } | null {
  const { values, counts, size } = condensed(data.values);
  const at = (a: number, b: number): Quadratic => {
    let [logP, logQ, meanP, meanQ, curve] = [0, 0, 0, 0, 0];
    for (let i = 0; i < values.length; i++) {
      const weight = counts[i]! / size;
      const odds = (a * values[i]!) / b;
      const q = 1 / (1 + odds);
      logP -= weight * Math.log1p(1 / odds);
      logQ -= weight * Math.log1p(odds);
      meanP += weight * odds * q;
      meanQ += weight * q;
      curve += weight * (a + b) * odds * q * q;
    }
    const { value, gradient, hessian } = betaQuadratic(a, b, logP, logQ);
    const [up, down] = [a * meanQ, b * meanP];
    const mixed = hessian[0]![1]! - up - down + curve;
    return {
      value,
      gradient: [gradient[0]! + up - down, gradient[1]! - up + down],
      hessian: [
        [hessian[0]![0]! + 2 * up - curve, mixed],
        [mixed, hessian[1]![1]! + 2 * down - curve],
      ],
    };
  };
  const peak = maximizeShapes(at, 2, 2);
  if (!peak) return null;
  const logLikelihood = size * (at(peak.alpha, peak.beta).value - meanLog(data));
  return { dfs: [2 * peak.alpha, 2 * peak.beta], logLikelihood };
}
