import { roundTo } from '../../math/simplest';
import { choice, optional, quantity, seed, text, type Described, type Quantity } from '../../scenario/inputs';
import { count, level, shape } from '../../scenario/quantities';
import { defineSpec, type ValuesOf } from '../../scenario/spec';

const [SMALLEST, LARGEST] = [1e-9, 1e9];

function positive(declared: Described & { initial: number; min?: number }): Quantity {
  return quantity({ min: SMALLEST, max: LARGEST, slider: { min: 0.1, max: 100, scale: 'log' }, ...declared });
}

export const spec = defineSpec({
  id: 'gamma',
  title: 'Gamma',
  inputs: {
    shape: shape({ label: 'Prior events', symbol: 'α', initial: 3 }),
    rate: positive({ label: 'Prior exposure', symbol: 'β', initial: 2 }),
    events: count({ label: 'Events', symbol: 'm', initial: 11 }),
    exposure: positive({ label: 'Exposure', symbol: 'T', initial: 4, min: 0 }),
    observed: choice({
      label: 'What was recorded',
      options: { counts: 'Counts', waits: 'Waiting times' },
      initial: 'counts',
      cosmetic: true,
    }),
    level: level('Interval holds'),
    threshold: positive({ label: 'Threshold', initial: 3, min: 0 }),
    future: positive({ label: 'Future exposure', symbol: 't', initial: 1 }),
    next: count({ label: 'Events in it', symbol: 'k', initial: 2 }),
    'true-rate': positive({ label: 'True rate to watch', initial: 3 }),
    seed: { ...seed(), initial: 7 },
    'timed-from': {
      ...optional(positive({ label: 'Start of the timeline’s events', initial: 0, min: 0, cosmetic: true })),
      initial: 0 as number | null,
    },
    'event-name': { ...text('Name for the events'), cosmetic: true },
    'unit-name': { ...text('Unit of exposure'), cosmetic: true },
  },
  rules: [
    {
      keys: ['exposure', 'events'],
      fault: ({ events, exposure }) =>
        exposure < SMALLEST && (events > 0 || exposure > 0)
          ? 'Events need some exposure to happen in: at least 1e-9.'
          : null,
    },
  ],
  // Totals do not say when their events came.
  implied: ({ events, exposure }) => {
    if (events === undefined && exposure === undefined) return {};
    return {
      'timed-from': null,
      ...(events && exposure ? { 'true-rate': roundTo(events / exposure, 1) } : {}),
    };
  },
});

export type Inputs = typeof spec.inputs;
export type Values = ValuesOf<Inputs>;
