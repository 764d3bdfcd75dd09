import { data } from '../../scenario/data';
import { choice, optional, seed, type KeyedInput, type Quantity } from '../../scenario/inputs';
import { count, position, probability, shape, spread } from '../../scenario/quantities';
import { defineSpec, type Rule, type ValuesOf } from '../../scenario/spec';

export const FAMILY_NAMES = {
  bernoulli: 'Bernoulli',
  binomial: 'Binomial',
  geometric: 'Geometric',
  'negative-binomial': 'Negative binomial',
  poisson: 'Poisson',
  hypergeometric: 'Hypergeometric',
  'beta-binomial': 'Beta-binomial',
  'discrete-uniform': 'Discrete uniform',
  gaussian: 'Gaussian',
  'student-t': 'Student’s t',
  cauchy: 'Cauchy',
  laplace: 'Laplace',
  logistic: 'Logistic',
  uniform: 'Uniform',
  beta: 'Beta',
  exponential: 'Exponential',
  gamma: 'Gamma',
  'chi-squared': 'Chi-squared',
  f: 'F',
  'log-normal': 'Log-normal',
  'half-normal': 'Half-normal',
  'inverse-gamma': 'Inverse gamma',
  weibull: 'Weibull',
  pareto: 'Pareto',
};

/** An end of the range. An empty one is no bound. */
function bound(label: string, initial: number): KeyedInput<number | null> & { inner: Quantity } {
  const input = optional(position({ label, initial }));
  return {
    ...input,
    initial,
    read: (text) => (text.trim() === '' ? null : input.read(text)),
    write: (value) => input.write(value) ?? '',
  };
}

const parameters = {
  n: count({ label: 'Trials', initial: 10 }),
  p: probability({ label: 'Chance of success', initial: 0.5 }),
  r: shape({ label: 'Successes', initial: 3 }),
  population: count({ label: 'Population', initial: 52, min: 1 }),
  successes: count({ label: 'Successes', initial: 13 }),
  alpha: shape({ label: 'Alpha', initial: 2 }),
  beta: shape({ label: 'Beta', initial: 5 }),
  min: position({ label: 'Least', initial: 0 }),
  max: position({ label: 'Greatest', initial: 1 }),
  mu: position({ label: 'Mu', initial: 0 }),
  sigma: spread({ label: 'Sigma', initial: 1 }),
  df: shape({ label: 'Degrees of freedom', initial: 5 }),
  'df-2': shape({ label: 'Denominator degrees of freedom', initial: 12 }),
  location: position({ label: 'Location', initial: 0 }),
  scale: spread({ label: 'Scale', initial: 1 }),
  shape: shape({ label: 'Shape', initial: 2 }),
  rate: spread({ label: 'Rate', initial: 1 }),
};

const inputs = {
  family: choice({ label: 'Family', options: FAMILY_NAMES, initial: 'gaussian' }),
  ...parameters,
  low: bound('Lower end', -1),
  high: bound('Upper end', 1),
  region: choice({
    label: 'Shaded',
    options: { between: 'Between', tails: 'Both tails' },
    initial: 'between',
  }),
  at: position({ label: 'Value to look up', initial: 1 }),
  below: probability({ label: 'Probability to look up', initial: 0.975 }),
  limit: choice({
    label: 'Compare with',
    options: { none: 'None', poisson: 'Poisson', binomial: 'Binomial', gaussian: 'Gaussian', gamma: 'Gamma' },
    initial: 'none',
  }),
  draws: count({ label: 'Draws', initial: 0, max: 1e5, slider: { min: 0, max: 1e4, scale: 'count' } }),
  seed: seed(),
  view: choice({
    label: 'View',
    options: { density: 'Density', cumulative: 'Cumulative' },
    initial: 'density',
    cosmetic: true,
  }),
  digits: choice({
    label: 'Digits',
    options: { 4: '4 digits', 8: '8 digits' } as Record<'4' | '8', string>,
    initial: '4',
    cosmetic: true,
  }),
  data: data({ maxColumns: 1 }),
};

export type Inputs = typeof inputs;
export type Values = ValuesOf<Inputs>;
export type FamilyId = Values['family'];
export type ParameterKey = keyof typeof parameters;

/** A limit that only some families have. The family itself is the last thing given up to meet it. */
function limitOf(
  families: FamilyId[],
  keys: ParameterKey[],
  holds: (values: Values) => boolean,
  message: string,
): Rule<Inputs> {
  return {
    keys: [...keys, 'family'],
    fault: (values) => (families.includes(values.family) && !holds(values) ? message : null),
  };
}

export const spec = defineSpec({
  id: 'distribution',
  title: 'Distributions',
  inputs,
  implied: ({ low, high }) => (low === undefined && high === undefined ? {} : { low: null, high: null }),
  rules: [
    {
      keys: ['high', 'low'],
      fault: ({ low, high }) =>
        (low ?? -Infinity) > (high ?? Infinity)
          ? 'The range must not end (high) before it starts (low).'
          : null,
    },
    limitOf(
      ['geometric', 'negative-binomial'],
      ['p'],
      ({ p }) => p >= 1e-9,
      'To wait for a success, its chance (p) must be at least 1e-9.',
    ),
    limitOf(['poisson'], ['rate'], ({ rate }) => rate <= 1e9, 'A Poisson rate can be at most 1,000,000,000.'),
    limitOf(
      ['hypergeometric'],
      ['n', 'successes', 'population'],
      ({ n, successes, population }) => Math.max(n, successes) <= population,
      'Neither the successes nor the number drawn (n) can exceed the population.',
    ),
    limitOf(
      ['uniform'],
      ['min', 'max'],
      ({ min, max }) => max - min >= 1e-100,
      'The greatest value (max) must exceed the least (min), by 1e-100 or more.',
    ),
    limitOf(
      ['discrete-uniform'],
      ['min', 'max'],
      ({ min, max }) => [min, max].every(Number.isInteger) && min >= -1e9 && min <= max && max <= 1e9,
      'min and max must be whole numbers, in that order, from -1,000,000,000 to 1,000,000,000.',
    ),
    limitOf(
      ['log-normal'],
      ['mu', 'sigma'],
      ({ mu, sigma }) => Math.abs(mu) <= 100 && sigma >= 1e-4 && sigma <= 1e6,
      'A log-normal takes mu from -100 to 100, and sigma from 0.0001 to 1,000,000.',
    ),
  ],
});
