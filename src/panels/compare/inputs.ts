import { choice, list, quantity, text, type List, type Quantity } from '../../scenario/inputs';
import { count, level, shape } from '../../scenario/quantities';
import { defineSpec, type ValuesOf } from '../../scenario/spec';

const TWO = { minLength: 2, maxLength: 2 };

function pair(item: Quantity, initial: readonly number[]): List<number, Quantity> {
  return list({ label: item.label, item, initial, ...TWO });
}

const amount = { initial: 1, max: 1e12, slider: { min: 0.1, max: 1000, scale: 'log' } } as const;

export const spec = defineSpec({
  id: 'compare',
  title: 'Two groups',
  inputs: {
    observed: choice({
      label: 'What is compared',
      options: { flips: 'Proportions', counts: 'Rates' },
      initial: 'flips',
    }),
    alpha: shape({ label: 'Prior successes', symbol: 'α', initial: 1 }),
    beta: shape({ label: 'Prior failures', symbol: 'β', initial: 1 }),
    heads: pair(count({ label: 'Successes', initial: 0 }), [30, 18]),
    tails: pair(count({ label: 'Failures', initial: 0 }), [70, 82]),
    shape: shape({ label: 'Prior events', symbol: 'α', initial: 2 }),
    rate: quantity({ label: 'Prior exposure', symbol: 'β', min: 1e-9, ...amount }),
    events: pair(count({ label: 'Events', initial: 0 }), [217, 66]),
    exposure: pair(quantity({ label: 'Exposure', min: 0, ...amount }), [111, 44]),
    margin: quantity({
      label: 'Gap that matters',
      symbol: 'δ',
      initial: 0.05,
      min: 0,
      max: 1e12,
      slider: { min: 0.001, max: 1, scale: 'log' },
    }),
    better: choice({
      label: 'Which is better',
      options: { greater: 'More is better', smaller: 'Less is better' },
      initial: 'greater',
    }),
    level: level('Interval holds'),
    names: list({ label: 'Names', item: text('Name'), initial: ['A', 'B'], ...TWO, cosmetic: true }),
    'outcome-name': { ...text('What is counted'), cosmetic: true },
    view: choice({
      label: 'View',
      options: { groups: 'Groups', difference: 'Difference' },
      initial: 'groups',
      cosmetic: true,
    }),
  },
  rules: [
    {
      keys: ['exposure', 'events'],
      fault: ({ events, exposure }) =>
        events.some((seen, group) => seen > 0 && exposure[group] === 0)
          ? 'A group with events needs an exposure above 0.'
          : null,
    },
  ],
});

export type Inputs = typeof spec.inputs;
export type Values = ValuesOf<Inputs>;
