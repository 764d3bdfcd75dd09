import { digamma, digammaRest, digammaRise, trigamma } from '../../special/digamma';
import { logBeta } from '../../special/incompleteBeta';
import { maximize, type Quadratic } from '../../special/maximize';
import { solveBySecant, solveIncreasing } from '../../special/solve';
import { deviance } from '../../special/stirling';
import { averageOf, moments, transformed, type Tally } from './tally';

// Maximum likelihood for families of positive numbers. The data is inside the support, and not all equal.
// Null means that the likelihood has no peak: it keeps rising as a parameter runs off to a limit.

/** The shape solves log a − ψ(a) = log x̄ − mean(log x), and the rate is a / x̄. */
export function fitGamma(data: Tally): { shape: number; rate: number } {
  const { mean } = moments(data);
  const gap = averageOf(data, (x) => deviance(1, 1, x / mean));
  const shape = Math.exp(
    solveBySecant((t) => Math.log(gap / digammaRest(Math.exp(t))), Math.log(0.5 / gap), -50, 80),
  );
  return { shape, rate: shape / mean };
}

/** The degrees of freedom solve ψ(df / 2) = mean(log(x / 2)). */
export function fitChiSquared(data: Tally): number {
  const target = averageOf(data, Math.log) - Math.LN2;
  return 2 * Math.exp(solveBySecant((t) => digamma(Math.exp(t)) - target, Math.max(0, target), -10, 700));
}

/** The shape k solves Σ xᵏ log x / Σ xᵏ − mean(log x) = 1 / k, and the scale is mean(xᵏ)^(1 / k). */
export function fitWeibull(data: Tally): { shape: number; scale: number } {
  // Dividing by the greatest value keeps every power at most 1.
  const logs = transformed(data, (x) => Math.log(x / data.greatest));
  const { mean, variance } = moments(logs);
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
  return { shape, scale: data.greatest * (weighted(shape).total / data.size) ** (1 / shape) };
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
  return peak && { alpha: Math.exp(peak[0]!), beta: Math.exp(peak[1]!) };
}

/** Newton's method on the two sufficient statistics, from the shapes that match the mean and the variance. */
export function fitBeta(data: Tally): Shapes | null {
  const { mean, variance } = moments(data);
  const strength = Math.max(0.01, (mean * (1 - mean)) / variance - 1);
  const [logP, logQ] = [averageOf(data, Math.log), averageOf(data, (x) => Math.log1p(-x))];
  return maximizeShapes((a, b) => betaQuadratic(a, b, logP, logQ), mean * strength, (1 - mean) * strength);
}

/** With a = df1 / 2 and b = df2 / 2, p = a x / (a x + b) is Beta(a, b). As p moves with the shapes, it adds terms to the Beta's. */
export function fitF({ values, counts, size }: Tally): [df1: number, df2: number] | null {
  const at = (a: number, b: number): Quadratic => {
    let [logP, logQ, meanP, meanQ, curve] = [0, 0, 0, 0, 0];
    for (let i = 0; i < values.length; i++) {
      const odds = (a * values[i]!) / b;
      const q = 1 / (1 + odds);
      const weight = counts[i]! / size;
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
  return peak && [2 * peak.alpha, 2 * peak.beta];
}
