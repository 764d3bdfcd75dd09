import { maxIndex } from 'd3-array';
import { complete } from '../task';
import { componentOf, type Component, type Mixture } from './component';
import { emRound, type Scored } from './em';
import type { Points } from './points';

// EM cannot carry a component across empty space. So at a common false peak two components share one
// group, while another covers two. Merging and splitting gets out of it.

/** The mixture once the others have taken over one component's rows. */
function without(points: Points, peak: Mixture, dropped: number): Scored {
  const others = peak.filter((_, k) => k !== dropped);
  return complete(emRound(points, complete(emRound(points, others)).next));
}

/** How far each half moves, in standard deviations. Two groups that are far apart lie at 1. */
const PARTING = 0.9;

/** Two halves with the same mean and covariance in all, parted along the widest column and what goes with it. */
function halvesOf({ weight, mean, covariance }: Component): Component[] {
  const widest = maxIndex(covariance, (row, i) => row[i]);
  const row = covariance[widest]!;
  const shift = row.map((entry) => (PARTING * entry) / Math.sqrt(row[widest]!));
  const within = covariance.map((line, i) => line.map((entry, j) => entry - shift[i]! * shift[j]!));
  return [-1, 1].map((side) =>
    componentOf(
      weight / 2,
      mean.map((value, i) => value + side * shift[i]!),
      within,
    ),
  );
}

/**
 * Starts that drop the component which is missed least, and each split one of the others.
 * There are none if dropping it costs more log-likelihood than `price`.
 */
export function relocations(points: Points, peak: Scored, price: number): Mixture[] {
  if (peak.mixture.length < 3) return [];
  const smaller = peak.mixture.map((_, k) => without(points, peak.mixture, k));
  const best = smaller[maxIndex(smaller, ({ logLikelihood }) => logLikelihood)];
  if (!best || best.logLikelihood < peak.logLikelihood - price) return [];
  return best.mixture.map((split) => best.mixture.flatMap((one) => (one === split ? halvesOf(one) : [one])));
}
