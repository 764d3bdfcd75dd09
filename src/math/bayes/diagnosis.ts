import { logistic, logit } from '../special/logistic';
import { aboveZero } from './weight';

/** An array over the hidden state H or the result Y: the entry for 0, then the entry for 1. */
export type Pair<T = number> = readonly [T, T];

export interface DiagnosticTest {
  sensitivity: number;
  specificity: number;
}

/** p(Y = y | H = h), for both h. */
export function likelihoodOf({ sensitivity, specificity }: DiagnosticTest, y: number): Pair {
  return y === 1 ? [1 - specificity, sensitivity] : [specificity, 1 - sensitivity];
}

/**
 * p(results, H = h), for both h. The results are independent once h is known, so their likelihoods multiply.
 */
export function jointWith(prevalence: number, test: DiagnosticTest, results: readonly number[]): Pair {
  const multiply = (a: number, b: number): number => (a === 0 || b === 0 ? 0 : aboveZero(a * b));
  const jointAt = (h: 0 | 1, prior: number): number =>
    results.reduce((joint, y) => multiply(joint, likelihoodOf(test, y)[h]), prior);
  return [jointAt(0, 1 - prevalence), jointAt(1, prevalence)];
}

/** The log of the results' likelihood ratio. It is NaN where neither state can give these results. */
function weightOfEvidence(test: DiagnosticTest, results: readonly number[]): number {
  return results.reduce((weight, y) => {
    const [ifHealthy, ifInfected] = likelihoodOf(test, y);
    return weight + (Math.log(ifInfected) - Math.log(ifHealthy));
  }, 0);
}

/**
 * p(H = h | results) for both h, as a function of the prevalence; null where the results cannot happen.
 * Bayes' rule in log-odds is a sum, which stays right where the joint probabilities underflow.
 */
export function posteriorAfter(
  test: DiagnosticTest,
  results: readonly number[],
): (prevalence: number) => Pair | null {
  const weight = weightOfEvidence(test, results);
  const chanceAt = (logOdds: number): number => (logOdds === -Infinity ? 0 : aboveZero(logistic(logOdds)));
  return (prevalence) => {
    const logOdds = logit(prevalence) + weight;
    return Number.isNaN(logOdds) ? null : [chanceAt(-logOdds), chanceAt(logOdds)];
  };
}
