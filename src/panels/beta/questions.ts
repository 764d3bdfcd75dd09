import { wholeBetween, type Random } from '../../math/random/random';
import { plural, short } from '../../ui/format';
import type { Question, Slip } from '../question';
import type { Values } from './inputs';
import type { Model } from './model';

function setting({ alpha, beta, heads, tails }: Values): string {
  return `Your prior for a coin’s bias is Beta(${short(alpha, 12)}, ${short(beta, 12)}). You see ${plural(heads, 'head')} and ${plural(tails, 'tail')}.`;
}

function problem(random: Random): Partial<Values> {
  const between = (low: number, high: number): number => wholeBetween(random, low, high);
  return { alpha: between(1, 6), beta: between(2, 9), heads: between(1, 6), tails: between(0, 9) };
}

const priorForgotten: Slip<Values, Model> = {
  id: 'prior-forgotten',
  label: 'Prior forgotten',
  explanation:
    'That is m/N, from the flips alone: the prior was forgotten. It adds α heads and β tails to the counts.',
  value: (model) => model.mle,
};

export const questions: readonly Question<Values, Model>[] = [
  {
    readout: 'next-heads',
    title: 'The chance of heads on the next flip',
    isProbability: true,
    prompt: (values) => `${setting(values)} What is the chance that the next flip is heads?`,
    answer: (model) => model.posterior.mean,
    problem,
    slips: [
      priorForgotten,
      {
        id: 'mode-for-mean',
        label: 'The mode',
        explanation:
          'That is the posterior’s mode, its peak. A prediction averages over every possible coin, so it is the mean.',
        value: (model) => model.posterior.mode,
      },
    ],
  },
  {
    readout: 'map',
    title: 'The most probable bias (MAP)',
    isProbability: true,
    prompt: (values) => `${setting(values)} Which bias is now the most probable (the MAP estimate)?`,
    answer: (model) => model.posterior.mode,
    problem,
    slips: [
      priorForgotten,
      {
        id: 'mean-for-mode',
        label: 'The mean',
        explanation: 'That is the posterior’s mean. For its peak, take 1 from each shape before you divide.',
        value: (model) => model.posterior.mean,
      },
    ],
  },
];
