import { MAX_COMPONENTS, MAX_STARTS } from '../../math/mixture/limits';
import { data, MAX_COLUMNS } from '../../scenario/data';
import {
  choice,
  list,
  optional,
  quantity,
  seed,
  type KeyedInput,
  type List,
  type Quantity,
} from '../../scenario/inputs';
import { count, position, spread } from '../../scenario/quantities';
import { defineSpec, type Spec, type ValuesOf } from '../../scenario/spec';

export const MAX_DRAWS = 10_000;

function ordinal(label: string, initial: number, max: number, cosmetic = true): Quantity {
  return count({ label, initial, min: 1, max, cosmetic, slider: { min: 1, max } });
}

/** One value for each component of the hand-built mixture. */
function perComponent(
  label: string,
  item: Quantity,
  initial: number[],
  fill: (index: number, length: number) => number,
): List<number, Quantity> {
  return list({
    label,
    item,
    initial,
    minLength: 1,
    maxLength: MAX_COMPONENTS,
    group: { name: 'components', fill },
  });
}

const spreadOut = (index: number, length: number): number => 3 * index - 1.5 * (length - 1);
const means = { min: -8, max: 8 };
const sds = { min: 0.2, max: 5, scale: 'log' } as const;

/** The number of a seeded start, `mine` for the listed components, or null for the best start. */
export type Start = number | 'mine' | null;

const numbered = optional(ordinal('Start', 1, MAX_STARTS, false));
const start: KeyedInput<Start> & { readonly inner: Quantity } = {
  ...numbered,
  read: (text) => (text.trim().toLowerCase() === 'mine' ? 'mine' : numbered.read(text)),
  write: (value) => (value === 'mine' ? value : numbered.write(value)),
  fault: (value) => (value === 'mine' ? null : numbered.fault(value)),
  describe: (value) => (value === 'mine' ? 'my own' : numbered.describe(value)),
};

const inputs = {
  k: count({
    label: 'Components',
    symbol: 'K',
    initial: 2,
    min: 1,
    max: MAX_COMPONENTS,
    slider: { min: 1, max: MAX_COMPONENTS },
  }),
  mode: choice({ label: 'Task', options: { fit: 'Fit to data', build: 'Build by hand' }, initial: 'fit' }),
  data: data({ initialDataset: 'faithful', maxColumns: MAX_COLUMNS }),
  seed: seed(),
  step: optional(count({ label: 'EM step', initial: 0, max: 1e6, slider: { min: 0, max: 100 } })),
  start,
  view: choice({
    label: 'View',
    options: { groups: 'EM’s groups', classes: 'Known classes' },
    initial: 'groups',
  }),
  across: ordinal('Across', 1, MAX_COLUMNS, false),
  up: ordinal('Up', 2, MAX_COLUMNS, false),
  tool: choice({
    label: 'Pointer',
    options: { look: 'Look', draw: 'Draw' },
    initial: 'look',
    cosmetic: true,
  }),
  brush: quantity({
    label: 'Brush width',
    initial: 0.04,
    min: 0.001,
    max: 0.5,
    style: 'percent',
    cosmetic: true,
    slider: { min: 0.01, max: 0.15 },
  }),

  dimensions: choice({ label: 'Dimensions', options: { '1': '1-D', '2': '2-D' }, initial: '1' }),
  weights: perComponent(
    'Weights',
    quantity({ label: 'Weight', symbol: 'π', initial: 1, min: 0, max: 1e6, slider: { min: 0, max: 1 } }),
    [0.3, 0.5, 0.2],
    (_, length) => 1 / length,
  ),
  means: perComponent(
    'Means',
    position({ label: 'Mean', initial: 0, slider: means }),
    [-3, 0.5, 4],
    spreadOut,
  ),
  sds: perComponent(
    'Spreads',
    spread({ label: 'Spread', initial: 1, slider: sds }),
    [0.8, 1.2, 0.6],
    () => 1,
  ),
  'means-2': perComponent(
    'Second means',
    position({ label: 'Mean up', initial: 0, slider: means }),
    [-1, 2, -1.5],
    () => 0,
  ),
  'sds-2': perComponent(
    'Second spreads',
    spread({ label: 'Spread up', initial: 1, slider: sds }),
    [1.2, 0.8, 1],
    () => 1,
  ),
  correlations: perComponent(
    'Correlations',
    quantity({
      label: 'Correlation',
      symbol: 'ρ',
      initial: 0,
      min: -0.999,
      max: 0.999,
      slider: { min: -0.95, max: 0.95 },
    }),
    [0.6, -0.4, 0],
    () => 0,
  ),
  draws: count({ label: 'Points drawn', symbol: 'N', initial: 200, max: MAX_DRAWS }),
  probe: position({ label: 'Probe', initial: -1.6, slider: means }),
  'probe-2': position({ label: 'Probe up', initial: 1.5, slider: means }),
  component: ordinal('Component', 1, MAX_COMPONENTS),
};

export type Inputs = typeof inputs;
export type Values = ValuesOf<Inputs>;

export const PLANE_LISTS = ['means-2', 'sds-2', 'correlations'] as const;
export const LISTS = ['weights', 'means', 'sds', ...PLANE_LISTS] as const;
export type ListKey = (typeof LISTS)[number];

/**
 * A link that lists components, and no data, means the hand-built mixture, unless EM starts from them.
 * The lists that it leaves out are plain.
 */
function implied(given: Partial<Values>): Partial<Values> {
  const isMine = given.start === 'mine';
  const listed = LISTS.map((key) => given[key]).find(Boolean);
  const length = listed?.length ?? (given.mode === 'build' || isMine ? given.k : undefined);
  if (length === undefined) return {};
  const filled = LISTS.filter((key) => !given[key]).map((key): [string, number[]] => [
    key,
    Array.from({ length }, (_, index) => inputs[key].group!.fill(index, length)),
  ]);
  return {
    ...Object.fromEntries(filled),
    mode: given.data || isMine ? 'fit' : 'build',
    dimensions: PLANE_LISTS.some((key) => given[key]) ? '2' : '1',
  };
}

export const spec: Spec<Inputs> = defineSpec({
  id: 'mixture',
  title: 'Mixtures',
  inputs,
  implied,
  rules: [
    {
      keys: ['weights'],
      fault: ({ weights }) =>
        weights.some((weight) => weight > 0) ? null : 'weights: At least one must be above 0.',
    },
  ],
});

/** A step and a start belong to one fit, so a change that makes another fit drops them. */
export const REFIT = { step: null, start: null } as const;

/** The user's own start, and the step that it is shown at, hold for other data too. */
export function withData(values: Values, next: Values['data']): Partial<Values> {
  return { ...(values.start !== 'mine' && REFIT), data: next, ...(!next.classes && { view: 'groups' }) };
}
