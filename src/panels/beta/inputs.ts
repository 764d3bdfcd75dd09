import { choice, list, seed, text } from '../../scenario/inputs';
import { count, level, probability, shape } from '../../scenario/quantities';
import { defineSpec, type ValuesOf } from '../../scenario/spec';

export const MAX_TRACES = 12;

const heads = count({ label: 'Heads', symbol: 'm', initial: 7 });
const tails = count({ label: 'Tails', symbol: 'N − m', initial: 3 });
const traces = {
  initial: [],
  minLength: 0,
  maxLength: MAX_TRACES,
  cosmetic: true,
  group: { name: 'traces', fill: (): number => 0 },
};

export const spec = defineSpec({
  id: 'beta',
  title: 'Beta',
  inputs: {
    alpha: shape({ label: 'Prior heads', symbol: 'α', initial: 2 }),
    beta: shape({ label: 'Prior tails', symbol: 'β', initial: 2 }),
    heads,
    tails,
    level: level('Interval holds'),
    threshold: probability({ label: 'Threshold', initial: 0.5 }),
    future: count({
      label: 'Future flips',
      initial: 10,
      min: 1,
      max: 1000,
      slider: { min: 1, max: 100, scale: 'count' },
    }),
    'future-heads': count({ label: 'Heads among them', initial: 0, max: 1000 }),
    bias: probability({ label: 'True bias of the coin', initial: 0.7 }),
    seed: seed(),
    'prior-form': choice({
      label: 'Set the prior by',
      options: { shapes: 'α and β', strength: 'Mean, strength', interval: 'An interval' },
      initial: 'shapes',
      cosmetic: true,
    }),
    shade: choice({
      label: 'Shaded region',
      options: { interval: 'Equal tails', hdi: 'Highest density', threshold: 'Threshold' },
      initial: 'interval',
      cosmetic: true,
    }),
    'heads-name': { ...text('Name for heads'), cosmetic: true },
    'tails-name': { ...text('Name for tails'), cosmetic: true },
    'earlier-heads': list({ label: 'Heads before each flip', item: heads, ...traces }),
    'earlier-tails': list({ label: 'Tails before each flip', item: tails, ...traces }),
  },
});

export type Inputs = typeof spec.inputs;
export type Values = ValuesOf<Inputs>;
