import { sum } from '../arrays';
import { componentOf, flatness, type Mixture } from './component';

// Mixtures taken as lists of numbers, for the methods that leap ahead of EM.

/** Mixtures of one size, each with its factor. */
type Terms = readonly (readonly [factor: number, mixture: Mixture])[];

/** Σ factor · mixture, for the weight, mean and covariance of component k. */
function entriesOf(terms: Terms, k: number): { weight: number; mean: number[]; covariance: number[][] } {
  const { mean } = terms[0]![1][k]!;
  const total = { weight: 0, mean: mean.map(() => 0), covariance: mean.map(() => mean.map(() => 0)) };
  for (const [factor, mixture] of terms) {
    const one = mixture[k]!;
    total.weight += factor * one.weight;
    for (let i = 0; i < mean.length; i++) {
      total.mean[i]! += factor * one.mean[i]!;
      for (let j = 0; j < mean.length; j++) total.covariance[i]![j]! += factor * one.covariance[i]![j]!;
    }
  }
  return total;
}

/** |Σ factor · mixture|². */
export function squaredLength(...terms: Terms): number {
  let total = 0;
  for (let k = 0; k < terms[0]![1].length; k++) {
    const { weight, mean, covariance } = entriesOf(terms, k);
    for (const entries of [[weight], mean, ...covariance])
      for (const entry of entries) total += entry * entry;
  }
  return total;
}

/**
 * Σ factor · mixture, for factors that add up to 1.
 * Null if a weight is negative, or it is more collapsed than the last term.
 */
export function combine(...terms: Terms): Mixture | null {
  const [, last] = terms.at(-1)!;
  const parts = last.map((_, k) => entriesOf(terms, k));
  if (!parts.every(({ weight }) => weight >= 0)) return null;
  const total = sum(parts.map(({ weight }) => weight));
  const mixture = parts.map(({ weight, mean, covariance }) => componentOf(weight / total, mean, covariance));
  return flatness(mixture) <= flatness(last) ? mixture : null;
}
