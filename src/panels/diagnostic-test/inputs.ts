import { choice, list, text } from '../../scenario/inputs';
import { count, percentage } from '../../scenario/quantities';
import { defineSpec, type ValuesOf } from '../../scenario/spec';

export const MAX_RESULTS = 10;

const ACCURACY = { min: 0.1, max: 0.9999, scale: 'logit' } as const;

export const spec = defineSpec({
  id: 'test',
  title: 'Diagnostic test',
  inputs: {
    prevalence: percentage({
      label: 'Prevalence',
      symbol: 'p(H=1)',
      initial: 0.1,
      slider: { min: 1e-4, max: 0.99, scale: 'logit' },
    }),
    sensitivity: percentage({ label: 'Sensitivity', symbol: 'p(Y=1|H=1)', initial: 0.875, slider: ACCURACY }),
    specificity: percentage({ label: 'Specificity', symbol: 'p(Y=0|H=0)', initial: 0.975, slider: ACCURACY }),
    results: list({
      label: 'Results',
      item: {
        ...count({ label: 'Result', initial: 1, max: 1, slider: { min: 0, max: 1 } }),
        describe: (y: number): string => (y === 1 ? '+' : '−'),
      },
      initial: [1],
      minLength: 0,
      maxLength: MAX_RESULTS,
    }),
    condition: { ...text('Condition'), describe: (name: string): string => name || 'infection' },
    test: { ...text('Test'), describe: (name: string): string => name || 'unnamed' },
    given: choice({
      label: 'Condition on',
      options: { result: 'Your result', healthy: 'Healthy', infected: 'Infected' },
      initial: 'result',
      cosmetic: true,
    }),
  },
});

export type Inputs = typeof spec.inputs;
export type Values = ValuesOf<Inputs>;
