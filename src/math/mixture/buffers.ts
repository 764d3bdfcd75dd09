import { MAX_COMPONENTS } from './limits';

// EM works on one block of rows at a time, which stays in the processor's cache from the E step to the M step.

export const BLOCK = 256;
export const MAX_DIMENSIONS = 8;

/** The block's rows, measured by the rulers. Entry i · BLOCK + row belongs to column i. */
export const z = new Float64Array(MAX_DIMENSIONS * BLOCK);
/** Scores, and after the E step the responsibilities, each times its row's mass. Entry k · BLOCK + row belongs to component k. */
export const shares = new Float64Array(MAX_COMPONENTS * BLOCK);

/** Over the rows, with γ the responsibility and e = z − pivot: Σγ, Σγe and the lower triangle of Σγeeᵀ, row by row. */
export interface Sums {
  pivot: readonly number[];
  count: number;
  first: number[];
  second: number[];
}
