import { POPULATIONS } from '../../../math/simulation/populations/list';
import { inFull, plural } from '../../../ui/format';
import type { Target } from './target';

/** What the mean and the variance share: single points with mean μ and standard deviation σ. */
export const MEASUREMENTS = {
  point: 'point',
  hasPopulation: true,
  sliders: [{ key: 'mu' }, { key: 'sigma' }],
  average: 'mean',
  points: ({ mu, sigma }) => ({ origin: mu, unit: sigma, area: sigma * sigma }),
  story: ({ n, population, mu, sigma }) =>
    `You draw ${plural(n, 'point')} from ${POPULATIONS[population].name} population with mean ${inFull(mu)} and standard deviation ${inFull(sigma)}.`,
} satisfies Partial<Target>;

export const MEASUREMENT_CODE = {
  python: 'x = mu + sigma * draw()',
  r: 'x <- mu + sigma * draw()',
  center: 'mu',
};
