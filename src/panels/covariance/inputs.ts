import { clamp } from '../../math/arrays';
import { momentsOf } from '../../math/summaries/moments';
import { simplestBetween } from '../../math/simplest';
import { data, MAX_COLUMNS, rowCount, type Data } from '../../scenario/data';
import { choice, list, quantity, seed } from '../../scenario/inputs';
import { count, level, MAX_MAGNITUDE, position } from '../../scenario/quantities';
import { defineSpec, type ValuesOf } from '../../scenario/spec';

export const [MIN_VARIANCE, MAX_VARIANCE] = [1e-200, 1e200];

const TWO = { minLength: 2, maxLength: 2 };
const coordinate = position({ label: 'Coordinate', initial: 0, slider: { min: -6, max: 6 } });

const entries = list({
  label: 'Covariance',
  symbol: 'Σ',
  item: quantity({
    label: 'Entry',
    initial: 1,
    min: -MAX_VARIANCE,
    max: MAX_VARIANCE,
    slider: { min: -9, max: 9 },
  }),
  initial: [4, 2.4, 2.4, 2.25],
  minLength: 4,
  maxLength: 4,
});

function covarianceFault([xx = 0, xy = 0, yx = 0, yy = 0]: readonly number[]): string | null {
  const least = Math.min(xx, yy);
  if (xy !== yx) return `It must be symmetric, but its second and third values are ${xy} and ${yx}.`;
  if (least <= 0)
    return `It is not positive definite: a variance on its diagonal is ${least}, and must be above 0.`;
  if (least < MIN_VARIANCE) return `A variance must be at least ${MIN_VARIANCE}, not ${least}.`;
  const correlation = xy / Math.sqrt(xx) / Math.sqrt(yy);
  // The margin covers rounding, which puts the correlation of 2, 2, 2, 2 just under 1.
  return Math.abs(correlation) < 1 - 2 * Number.EPSILON
    ? null
    : `It is not positive definite: it gives a correlation of ${Number(correlation.toPrecision(4))}, which must be strictly between −1 and 1.`;
}

const inputs = {
  data: data({ minColumns: 2, maxColumns: MAX_COLUMNS }),
  pair: list({
    label: 'Plotted columns',
    item: count({
      label: 'Column',
      initial: 1,
      min: 1,
      max: MAX_COLUMNS,
      slider: { min: 1, max: MAX_COLUMNS },
    }),
    initial: [1, 2],
    ...TWO,
  }),
  mu: list({ label: 'Center', symbol: 'μ', item: coordinate, initial: [0, 0], ...TWO }),
  cov: { ...entries, fault: (cov: readonly number[]) => entries.fault(cov) ?? covarianceFault(cov) },
  probe: list({ label: 'Probe', item: coordinate, initial: [2, -1.5], ...TWO }),
  level: level('Ellipse holds'),
  draws: count({
    label: 'Points drawn',
    symbol: 'N',
    initial: 150,
    max: 10_000,
    slider: { min: 0, max: 500, scale: 'count' },
  }),
  seed: seed(),
  view: choice({
    label: 'View',
    options: { distance: 'Distance', marginals: 'Marginals', slice: 'Slice' },
    initial: 'distance',
    cosmetic: true,
  }),
  known: choice({
    label: 'Known value',
    options: { across: 'Given across', up: 'Given up' },
    initial: 'across',
    cosmetic: true,
  }),
  'cov-form': choice({
    label: 'How the shape is set',
    options: { spreads: 'Spreads', matrix: 'Matrix Σ' },
    initial: 'spreads',
    cosmetic: true,
  }),
  scales: choice({
    label: 'Scales of the axes',
    options: { equal: 'Equal', stretched: 'Stretched' },
    initial: 'equal',
    cosmetic: true,
  }),
};

export type Inputs = typeof inputs;
export type Values = ValuesOf<Inputs>;

/** A round spot one standard deviation right of the center and one below it, in view whatever the units. */
function probeNear(mean: readonly number[], sds: readonly number[]): number[] {
  return [1, -1].map((steps, i) => {
    const [spot, slack] = [mean[i]! + steps * sds[i]!, 0.1 * sds[i]!];
    return clamp(simplestBetween(spot - slack, spot + slack), -MAX_MAGNITUDE, MAX_MAGNITUDE);
  });
}

/** On equal scales, columns whose spreads differ by more than this factor would be a sliver. */
const MAX_SPREAD_RATIO = 5;

/** The probe and the scales that suit two columns of a table. */
export function framingOf(table: Data, pair: readonly number[]): Partial<Values> {
  const moments = pair.flatMap((column) => table.columns[column - 1] ?? []).map(momentsOf);
  if (moments.length < 2) return {};
  const sds = moments.map(({ squares, n }) => Math.sqrt(squares / n));
  return {
    probe: probeNear(
      moments.map(({ mean }) => mean),
      sds,
    ),
    scales: Math.max(...sds) > MAX_SPREAD_RATIO * Math.min(...sds) ? 'stretched' : 'equal',
  };
}

export const spec = defineSpec({
  id: 'covariance',
  title: 'Covariance',
  inputs,
  rules: [
    {
      keys: ['pair'],
      fault: ({ pair, data: { columns } }) => {
        if (pair[0] === pair[1]) return 'Plotted columns (pair): They must be two different columns.';
        return columns.length > 0 && Math.max(...pair) > columns.length
          ? `Plotted columns (pair): The data has ${columns.length} columns, so there is no column ${Math.max(...pair)}.`
          : null;
      },
    },
  ],
  implied: ({ data: table, pair = inputs.pair.initial, mu = inputs.mu.initial, cov = inputs.cov.initial }) =>
    table && rowCount(table) > 0
      ? framingOf(table, pair)
      : { probe: probeNear(mu, [cov[0]!, cov[3]!].map(Math.sqrt)) },
});
