import type { Interval } from '../../distributions/distribution';
import type { BulkRandom } from '../../random/bulkRandom';

/** A shape to draw points from, with mean 0 and standard deviation 1. */
export interface Population {
  /** Stands before "population": "a uniform". */
  readonly name: string;
  /** Its sums are Gaussian, and its sums of squares chi-squared, at every N. */
  readonly isGaussian: boolean;
  /** κ = E[z⁴], which is 3 for a Gaussian. */
  readonly kurtosis: number;
  /** Where nearly all of it lies. */
  readonly bulk: Interval;
  density(z: number): number;
  fill(random: BulkRandom, draws: Float64Array): void;
  /** An expression for `size` draws. */
  readonly code: { readonly python: string; readonly r: string };
}
