import { simplestBetween } from '../../math/simplest';
import { momentsOf } from '../../math/summaries/moments';
import { columnOf, data, dataFrom, MAX_ROWS, NO_DATA, rowCount, type Data } from '../../scenario/data';
import { optional, seed } from '../../scenario/inputs';
import { count, level, position, spread } from '../../scenario/quantities';
import { defineSpec, type ValuesOf } from '../../scenario/spec';

const TRUE_MEAN = 4;

/**
 * New draws belong with the points that are there:
 * `mean` if it lies among them, or else a round number near their average.
 */
export function meanToDrawFrom(points: Data, mean: number): number {
  const { n, min, max, mean: average } = momentsOf(columnOf(points));
  if (n === 0 || (mean >= min && mean <= max)) return mean;
  const slack = (max - min) / 8;
  return slack > 0 ? simplestBetween(average - slack, average + slack) : average;
}

export const spec = defineSpec({
  id: 'gaussian-mean',
  title: 'Gaussian mean',
  inputs: {
    data: data({ initial: dataFrom([[4.6, 2.2, 5.8, 3.4]]), maxColumns: 1 }),
    'prior-mean': position({ label: 'Prior mean', symbol: 'μ_0', initial: 0 }),
    'prior-sd': spread({ label: 'Prior spread', symbol: 'σ_0', initial: 1.5 }),
    sigma: spread({ label: 'Known noise', symbol: 'σ', initial: 2 }),
    level: level('Interval holds'),
    seen: optional(count({ label: 'Points seen', symbol: 'N', initial: 0, max: MAX_ROWS })),
    'true-mean': position({ label: 'True mean to draw from', initial: TRUE_MEAN }),
    seed: seed(),
    drawn: count({ label: 'Draws used up', initial: 0, cosmetic: true }),
    'sample-size': optional(count({ label: 'Number of points', symbol: 'N', initial: 0 })),
    'sample-mean': optional(position({ label: 'Their average', symbol: 'x̄', initial: 0 })),
  },
  rules: [
    {
      keys: ['sample-size', 'sample-mean'],
      fault: ({ data, 'sample-size': size, 'sample-mean': mean }) => {
        if ((size === null) !== (mean === null)) return 'Give sample-size and sample-mean together.';
        return size !== null && rowCount(data) > 0
          ? 'Give either the points, or sample-size and sample-mean.'
          : null;
      },
    },
  ],
  implied: ({ data, 'sample-size': size, 'sample-mean': mean }) => {
    if (data) return { 'true-mean': meanToDrawFrom(data, TRUE_MEAN) };
    return size !== undefined && mean !== undefined ? { data: NO_DATA } : {};
  },
});

export type Inputs = typeof spec.inputs;
export type Values = ValuesOf<Inputs>;
