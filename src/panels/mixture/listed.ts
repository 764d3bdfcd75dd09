// What the inputs say as they stand, before any fit:
// the columns in view, and the mixture that the lists describe.

import { sum, times } from '../../math/arrays';
import type { Gaussian } from '../../math/mixture/gaussians';
import { momentsOf } from '../../math/summaries/moments';
import { LISTS, spec, type Values } from './inputs';

export function startsFromMine({ mode, start }: Values): boolean {
  return mode === 'fit' && start === 'mine';
}

export function componentCount(values: Values): number {
  return values.mode === 'build' || startsFromMine(values) ? values.weights.length : values.k;
}

export function hasOwnComponents(values: Values): boolean {
  return LISTS.some((key) => String(values[key]) !== String(spec.inputs[key].initial));
}

/** One column or two. Choosing the same column twice shows it alone. */
export function plottedColumns({ mode, data, dimensions, across, up }: Values): number[] {
  const count = mode === 'build' ? Number(dimensions) : data.columns.length || 2;
  if (mode === 'build' || count <= 2) return [0, 1].slice(0, count);
  return Math.max(across, up) > count ? [0, 1] : [...new Set([across - 1, up - 1])];
}

/**
 * A column's mean and standard deviation.
 * With no spread it gets 1, and with no data those of the blank sheet.
 */
export function extentOfColumn({ data }: Values, index: number): { mean: number; sd: number } {
  const column = data.columns[index];
  if (!column) return { mean: 5, sd: 2 };
  const { n, mean, squares } = momentsOf(column);
  return { mean, sd: Math.sqrt(squares / n) || 1 };
}

/**
 * In `size` columns. Those that the lists do not cover take the data's mean and spread, with no correlation.
 */
export function listedGaussians(values: Values, size: number): Gaussian[] {
  const total = sum(values.weights);
  const covered = Number(values.dimensions);
  return values.weights.map((weight, k) => {
    const axes = times(size, (i) => {
      if (i >= covered) return extentOfColumn(values, i);
      return { mean: values[i ? 'means-2' : 'means'][k]!, sd: values[i ? 'sds-2' : 'sds'][k]! };
    });
    const rho = covered === 2 ? values.correlations[k]! : 0;
    return {
      weight: weight / total,
      mean: axes.map(({ mean }) => mean),
      sd: axes.map(({ sd }) => sd),
      correlation: times(size, (i) => times(size, (j) => (i === j ? 1 : i + j === 1 ? rho : 0))),
      flat: 0,
    };
  });
}
