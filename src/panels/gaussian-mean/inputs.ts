import { data, dataFrom, MAX_ROWS } from '../../scenario/data';
import { optional, seed } from '../../scenario/inputs';
import { count, level, position, spread } from '../../scenario/quantities';
import { defineSpec, type ValuesOf } from '../../scenario/spec';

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
    'true-mean': position({ label: 'True mean to draw from', initial: 4 }),
    seed: seed(),
  },
});

export type Inputs = typeof spec.inputs;
export type Values = ValuesOf<Inputs>;
