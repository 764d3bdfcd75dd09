import { momentsOf } from '../../math/summaries/moments';
import { roundTo, simplestBetween } from '../../math/simplest';
import { columnOf, data, dataFrom, MAX_ROWS, type Data } from '../../scenario/data';
import { choice, limited, seed } from '../../scenario/inputs';
import { count, position, spread } from '../../scenario/quantities';
import { defineSpec, type ValuesOf } from '../../scenario/spec';

const mu = position({ label: 'Mean', symbol: 'μ', initial: 3.6 });
const sigma = spread({ label: 'Standard deviation', symbol: 'σ', initial: 2.2 });

/** The default guess, or for data in quite other units a round guess that is near it but not yet right. */
export function startingGuess(points: Data): { mu: number; sigma: number } {
  const { n, mean, squares } = momentsOf(columnOf(points));
  const sd = squares > 0 ? Math.sqrt(squares / n) : sigma.initial;
  const isNear = Math.abs(mean - mu.initial) < 6 && sd > 0.5 && sd < 6;
  if (n === 0 || isNear) return { mu: mu.initial, sigma: sigma.initial };
  return {
    mu: limited(simplestBetween(mean - 1.1 * sd, mean - 0.5 * sd), mu),
    sigma: limited(roundTo(1.5 * sd, 2), sigma),
  };
}

export const spec = defineSpec({
  id: 'gaussian',
  title: 'Gaussian fit',
  inputs: {
    data: data({ initial: dataFrom([[2.5, 4, 4.9, 5.6, 6.4, 7.8]]), maxColumns: 1 }),
    mu,
    sigma,
    'true-mu': position({ label: 'True mean', initial: 5 }),
    'true-sigma': spread({ label: 'True standard deviation', initial: 1.5 }),
    size: count({
      label: 'Sample size',
      initial: 12,
      min: 1,
      max: MAX_ROWS,
      slider: { min: 1, max: 1000, scale: 'count' },
    }),
    seed: seed(),
    best: choice({
      label: 'The best fit',
      options: { shown: 'Shown', hidden: 'Hidden' },
      initial: 'shown',
      cosmetic: true,
    }),
    view: choice({
      label: 'Height of the stems',
      options: { density: 'Density', log: 'Log' },
      initial: 'density',
      cosmetic: true,
    }),
  },
  implied: (given) => (given.data ? startingGuess(given.data) : {}),
});

export type Inputs = typeof spec.inputs;
export type Values = ValuesOf<Inputs>;
