import { times } from '../../math/arrays';
import { wholeBetween, type Random } from '../../math/random/random';
import { plural, short, whole } from '../../ui/format';
import type { Question, Slip } from '../question';
import type { Values } from './inputs';
import type { Model } from './model';
import { shortened } from '../../ui/chart/names';

const andList = new Intl.ListFormat('en');

function setting({ alpha }: Values, { categories, n }: Model): string {
  const names = andList.format(categories.map(({ name }) => shortened(name)));
  const seen =
    n === 0
      ? 'You have not rolled it yet.'
      : `After ${plural(n, 'roll')}, the faces’ counts are ${andList.format(categories.map(({ count }) => whole(count)))}.`;
  return `A die has the faces ${names}. Your prior is Dirichlet(${alpha.map((shape) => short(shape, 12)).join(', ')}). ${seen}`;
}

function problem(random: Random): Partial<Values> {
  const between = (low: number, high: number): number => wholeBetween(random, low, high);
  const faces = between(3, 4);
  return {
    counts: times(faces, () => between(0, 7)),
    alpha: times(faces, () => between(1, 4)),
    row: between(1, faces),
  };
}

const priorForgotten: Slip<Values, Model> = {
  id: 'prior-forgotten',
  label: 'Prior forgotten',
  explanation:
    'That is the face’s share of the rolls alone: the prior was forgotten. It adds each face’s α to its count.',
  value: (model) => model.chosen.mle,
};

export const questions: readonly Question<Values, Model>[] = [
  {
    readout: 'next-roll',
    title: 'The chance of this face on the next roll',
    isProbability: true,
    prompt: (values, model) =>
      `${setting(values, model)} What is the chance that the next roll is ${shortened(model.chosen.name)}?`,
    answer: (model) => model.chosen.posterior.mean,
    problem,
    slips: [
      priorForgotten,
      {
        id: 'mode-for-mean',
        label: 'The mode',
        explanation:
          'That is the posterior’s mode, its peak. A prediction averages over every possible die, so it is the mean.',
        value: (model) => model.chosen.map,
      },
    ],
  },
  {
    readout: 'chosen-map',
    title: 'This face’s share in the most probable die (MAP)',
    isProbability: true,
    prompt: (values, model) =>
      `${setting(values, model)} What chance does the most probable die (the MAP estimate) give to ${shortened(model.chosen.name)}?`,
    answer: (model) => model.chosen.map,
    problem,
    slips: [
      priorForgotten,
      {
        id: 'mean-for-mode',
        label: 'The mean',
        explanation:
          'That is the posterior’s mean. For its peak, take 1 from every face’s shape before you divide.',
        value: (model) => model.chosen.posterior.mean,
      },
    ],
  },
];
