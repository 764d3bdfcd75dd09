import { data, dataFrom, NO_DATA, rowCount } from '../../scenario/data';
import { optional, quantity } from '../../scenario/inputs';
import { count, level, MAX_MAGNITUDE, position, shape } from '../../scenario/quantities';
import { defineSpec, type ValuesOf } from '../../scenario/spec';

const SUMMARY_KEYS = ['sample-size', 'sample-mean', 'sample-sd'] as const;

export const spec = defineSpec({
  id: 'mean-and-variance',
  title: 'Mean and variance',
  inputs: {
    data: data({ initial: dataFrom([[3.1, 4.4, 5.2, 5.9, 7.4]]), maxColumns: 1 }),
    'prior-mean': position({ label: 'Prior mean', symbol: 'μ_0', initial: 4 }),
    'prior-strength': shape({ label: 'Points it is worth', symbol: 'κ_0', initial: 1 }),
    shape: shape({ label: 'Variance shape', symbol: 'a_0', initial: 1 }),
    scale: quantity({
      label: 'Variance scale',
      symbol: 'b_0',
      initial: 2,
      min: 1e-200,
      max: 1e200,
      slider: { min: 0.01, max: 100, scale: 'log' },
    }),
    level: level('Intervals hold'),
    'sample-size': optional(count({ label: 'Number of points', symbol: 'N', initial: 0 })),
    'sample-mean': optional(position({ label: 'Their average', symbol: 'x̄', initial: 0 })),
    'sample-sd': optional(
      quantity({
        label: 'Their spread',
        symbol: 's',
        initial: 1,
        min: 0,
        max: MAX_MAGNITUDE,
        slider: { min: 0.1, max: 10, scale: 'log' },
      }),
    ),
  },
  rules: [
    {
      keys: SUMMARY_KEYS,
      fault: (values) => {
        const given = SUMMARY_KEYS.filter((key) => values[key] !== null).length;
        if (given === 0) return null;
        if (given < SUMMARY_KEYS.length) return 'Give sample-size, sample-mean and sample-sd together.';
        return rowCount(values.data) > 0
          ? 'Give either the points, or sample-size, sample-mean and sample-sd.'
          : null;
      },
    },
  ],
  implied: (given) => (SUMMARY_KEYS.every((key) => key in given) ? { data: NO_DATA } : {}),
});

export type Inputs = typeof spec.inputs;
export type Values = ValuesOf<Inputs>;
