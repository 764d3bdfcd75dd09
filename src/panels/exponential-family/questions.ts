import { pick, wholeBetween, type Random } from '../../math/random/random';
import { short } from '../../ui/format';
import type { Question, Slip } from '../question';
import type { Values } from './inputs';
import type { Model } from './model';

function setting({ family, p, q, mu, sigma }: Values): string {
  const exact = (value: number): string => short(value, 12);
  if (family === 'bernoulli')
    return `A coin lands heads (x = 1) with chance ${exact(p)}. Its statistic is T(x) = x.`;
  if (family === 'gaussian')
    return `A Gaussian has μ = ${exact(mu)} and σ = ${exact(sigma)}. Its statistic is T(x) = (x, −x²/2).`;
  return `A die’s ${q.length} sides have the chances ${q.map(exact).join(', ')}. Its statistic T(x) has a 0 or 1 for each side but the last.`;
}

const FORM = 'In the form h(x) exp{ηᵀT(x) − A(η)}';

function discreteProblem(random: Random): Partial<Values> {
  const first = wholeBetween(random, 1, 8);
  if (random() < 0.5) return { family: 'bernoulli', p: first / 10 };
  const second = wholeBetween(random, 1, 9 - first);
  return { family: 'categorical', q: [first, second, 10 - first - second].map((tenths) => tenths / 10) };
}

/** A slip's value, for the families where it can be made. */
function discrete(value: (model: Model) => number): Slip<Values, Model>['value'] {
  return (model, { family }) => (family === 'gaussian' ? null : value(model));
}

function gaussian(value: (values: Values) => number): Slip<Values, Model>['value'] {
  return (_, values) => (values.family === 'gaussian' ? value(values) : null);
}

export const questions: readonly Question<Values, Model>[] = [
  {
    readout: 'eta-1',
    title: 'The first natural parameter',
    ignoresData: true,
    prompt: (values) => `${setting(values)} ${FORM}, what is ${values.family === 'bernoulli' ? 'η' : 'η₁'}?`,
    answer: (model) => model.coordinates[0]!.eta,
    problem: discreteProblem,
    slips: [
      {
        id: 'log-chance',
        label: 'Log of the chance',
        explanation:
          'That is the log of the chance alone. Divide by the last outcome’s chance first, so that each η is free to move.',
        value: discrete((model) => model.shares[0]!.log),
      },
      {
        id: 'log-forgotten',
        label: 'Log forgotten',
        explanation: 'Those are the odds. The natural parameter stands in an exponent, so it is their log.',
        value: discrete(({ shares }) => shares[0]!.q / shares.at(-1)!.q),
      },
    ],
  },
  {
    readout: 'mean-statistic-2',
    title: 'The slope of A along η₂',
    ignoresData: true,
    prompt: (values) => `${setting(values)} ${FORM}, what is the slope of A along η₂?`,
    answer: (model) => model.coordinates[1]?.mean ?? null,
    problem: (random) => ({
      family: 'gaussian',
      along: 2,
      mu: pick(random, [-3, -2, -1, 1, 2, 3]),
      sigma: wholeBetween(random, 2, 4),
    }),
    slips: [
      {
        id: 'sd-for-variance',
        label: 'σ for σ²',
        explanation:
          'That uses σ where σ² belongs. The slope is the mean of −x²/2, and the mean of x² is μ² + σ².',
        value: gaussian(({ mu, sigma }) => -(mu ** 2 + sigma) / 2),
      },
      {
        id: 'variance-forgotten',
        label: 'Variance forgotten',
        explanation: 'That is T at the mean, not the mean of T. The mean of x² is μ² + σ².',
        value: gaussian(({ mu }) => -(mu ** 2) / 2),
      },
    ],
  },
  {
    readout: 'log-partition',
    title: 'The log normalizer A',
    ignoresData: true,
    prompt: (values) =>
      `${setting(values)} ${FORM}, with h(x) = ${values.family === 'gaussian' ? '1/√(2π)' : '1'}, what is A for one observation?`,
    answer: (model) => model.logPartition,
    problem: discreteProblem,
    slips: [
      {
        id: 'sign-forgotten',
        label: 'Wrong sign',
        explanation:
          'The sign is wrong. A is subtracted in the exponent, so it is minus the log of the last outcome’s chance.',
        value: (model) => -model.logPartition,
      },
      {
        id: 'log-forgotten',
        label: 'Log forgotten',
        explanation: 'That is the normalizer itself, 1 + Σe^η. A is its log.',
        value: discrete((model) => Math.exp(model.logPartition)),
      },
    ],
  },
];
