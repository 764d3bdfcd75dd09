import { binomial } from '../../../math/distributions/binomial';
import { fitHypergeometric } from '../../../math/distributions/fit/counts';
import { hypergeometric } from '../../../math/distributions/hypergeometric';
import { short } from '../../../ui/format';
import { tex } from '../../../ui/formula/tex';
import { builtIntoR, family, TRIALS, wholeNumbers } from '../family';

export const hypergeometricFamily = family({
  group: 'Counts',
  story: 'The successes among n items drawn without putting any back.',
  parameters: {
    population: {
      label: 'Population',
      symbol: 'N',
      example: 52,
      isGiven: true,
      slider: { min: 1, max: 500, scale: 'count' },
    },
    successes: { label: 'Successes in it', symbol: 'K', example: 13 },
    n: { ...TRIALS, label: 'Drawn', example: 13 },
  },
  distribution: ({ population, successes, n }) => hypergeometric(population, successes, n),
  formulas: ({ population, successes, n, x }) => ({
    density: tex`\frac{\binom{${successes}}{${x}}\binom{${population}-${successes}}{${n}-${x}}}{\binom{${population}}{${n}}}`,
    mean: tex`\frac{${n}\cdot ${successes}}{${population}}`,
    variance: tex`\frac{${n}\cdot ${successes}\,(${population}-${successes})(${population}-${n})}{${population}^2\,(${population}-1)}`,
  }),
  otherForm: ({ population, successes }) =>
    `R gives the population as ${short(successes)} of one kind and ${short(population - successes)} of the other.`,
  isIrregular: true,
  relatives: 'If each item were put back, it would be a binomial with p = K / N.',
  limits: ({ population, successes, n }) => [
    {
      id: 'binomial',
      distribution: binomial(n, successes / population),
      when: 'as N grows with K / N fixed',
    },
  ],
  dataSupport: ({ n }) => wholeNumbers(0, n),
  fit: (data, { population, n }) => {
    const successes = fitHypergeometric(data, population, n);
    return successes === null ? 'No one population of this size could give all these counts.' : { successes };
  },
  fitMethod:
    'With N and n given, the best K is the whole number at which one more stops raising the likelihood.',
  scipy: 'stats.hypergeom(population, successes, n)',
  r: builtIntoR('hyper', 'successes, population - successes, n'),
});
