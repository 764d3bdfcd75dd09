import { sum, sumOfOthers } from '../arrays';
import { stirlingRest } from '../special/stirling';

// The Dirichlet distribution over K shares. With K = 2 it is the Beta distribution.

/**
 * The most probable shares, or null where no single point is:
 * a flat density, or one that is infinite in several places.
 */
export function dirichletMode(shapes: readonly number[]): number[] | null {
  const excess = shapes.map((shape) => shape - 1);
  if (excess.every((value) => value >= 0)) {
    const total = sum(excess);
    return total > 0 ? excess.map((value) => value / total) : null;
  }
  const hasOneInfiniteEnd = shapes.length === 2 && excess.some((value) => value >= 0);
  return hasOneInfiniteEnd ? excess.map((value) => (value >= 0 ? 1 : 0)) : null;
}

/**
 * The log probability of one ordered sequence with these counts: log B(prior + counts) − log B(prior).
 * Both terms can be billions while their difference is small, so each is expanded by Stirling's formula
 * and they are subtracted term by term.
 */
export function logEvidence(prior: readonly number[], counts: readonly number[]): number {
  const [strength, n] = [sum(prior), sum(counts)];
  if (n === 0) return 0;
  const perCategory = prior.map((shape, k) => {
    const count = counts[k]!;
    const [otherShapes, otherCounts] = [sumOfOthers(prior, k), sumOfOthers(counts, k)];
    const logPosteriorMean = -Math.log1p((otherShapes + otherCounts) / (shape + count));
    const growth = (count * otherShapes - shape * otherCounts) / (shape * (strength + n));
    const logMeanRatio = growth > -0.5 ? Math.log1p(growth) : logPosteriorMean - Math.log(shape / strength);
    return (
      count * logPosteriorMean +
      (shape - 0.5) * logMeanRatio +
      stirlingRest(shape + count) -
      stirlingRest(shape)
    );
  });
  const shared =
    ((prior.length - 1) / 2) * Math.log1p(n / strength) + stirlingRest(strength + n) - stirlingRest(strength);
  return sum(perCategory) - shared;
}
