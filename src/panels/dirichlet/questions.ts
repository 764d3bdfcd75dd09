import { times } from '../../math/arrays';
import { wholeBetween, type Random } from '../../math/random/random';
import { shortened } from '../../ui/chart/names';
import { chance, inFull, plural, whole } from '../../ui/format';
import { tex } from '../../ui/formula/tex';
import { meanChance } from '../belief/betaPrior';
import type { Question, Slip } from '../question';
import { meanForMode, modeForMean, priorForgotten } from '../slips';
import type { Values } from './inputs';
import type { Model } from './model';

const andList = new Intl.ListFormat('en');

function setting({ alpha }: Values, { categories, n }: Model): string {
  const names = andList.format(categories.map(({ name }) => shortened(name)));
  const seen =
    n === 0
      ? 'You have not rolled it yet.'
      : `After ${plural(n, 'roll')}, the faces’ counts are ${andList.format(categories.map(({ count }) => whole(count)))}.`;
  return `A die has the faces ${names}. Your prior is Dirichlet(${alpha.map(inFull).join(', ')}). ${seen}`;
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

const dataAlone: Slip<Values, Model> = priorForgotten(
  'That is the face’s share of the rolls alone: the prior was forgotten. It adds each face’s α to its count.',
  (model) => model.chosen.mle,
);

export const questions: readonly Question<Values, Model>[] = [
  {
    readout: 'next-roll',
    title: 'The chance of this face on the next roll',
    prompt: (values, model) =>
      `${setting(values, model)} What is the chance that the next roll is ${shortened(model.chosen.name)}?`,
    hint: 'Add each face’s prior count to its real count. What share of the total does this face have?',
    solution: ({ chosen: { prior, count, posterior }, priorStrength, n }) => ({
      text: 'The chance is the posterior mean: this face’s shape over the sum of all the shapes.',
      math: tex`\frac{\prior{${prior.a}}+\data{${count}}}{\prior{${priorStrength}}+\data{${n}}}=\posterior{${meanChance(posterior)}}`,
    }),
    problem,
    slips: [
      dataAlone,
      modeForMean(
        'That is the posterior’s mode, its peak. A prediction averages over every possible die, so it is the mean.',
        (model) => model.chosen.map,
      ),
    ],
  },
  {
    readout: 'chosen-map',
    title: 'The share of this face in the most probable die',
    prompt: (values, model) =>
      `${setting(values, model)} What chance does the most probable die (the MAP estimate) give to ${shortened(model.chosen.name)}?`,
    hint: 'The posterior has each shape less 1 as a power. It peaks as a likelihood with those counts would.',
    solution: ({ chosen: { posterior, map }, categories, posteriorStrength }) =>
      categories.every((category) => category.posterior.a >= 1)
        ? {
            text: 'Add the counts to the prior’s shapes, take 1 from every face, and divide.',
            math: tex`\frac{${posterior.a}-1}{${posteriorStrength}-${categories.length}}=\posterior{${chance(map)}}`,
          }
        : {
            text: 'A shape below 1 makes the density infinite at one end, and so the peak is there.',
            math: tex`\posterior{${chance(map)}}`,
          },
    problem,
    slips: [
      dataAlone,
      meanForMode(
        'That is the posterior’s mean. For its peak, take 1 from every face’s shape before you divide.',
        (model) => model.chosen.posterior.mean,
      ),
    ],
  },
  {
    readout: 'next-two',
    title: 'The chance of this face twice running',
    prompt: (values, model) =>
      `${setting(values, model)} What is the chance that the next two rolls are both ${shortened(model.chosen.name)}?`,
    hint: 'Predict the first roll. Then count it as seen, and predict the second.',
    solution: ({ chosen: { posterior }, posteriorStrength, twiceRunning }) => ({
      text: 'After the first of the two rolls, this face’s shape and the sum of the shapes are both 1 greater.',
      math: tex`\frac{${posterior.a}}{${posteriorStrength}}\cdot\frac{${posterior.a}+1}{${posteriorStrength}+1}=\posterior{${chance(twiceRunning)}}`,
    }),
    problem,
    slips: [
      {
        id: 'doubt-forgotten',
        label: 'Die taken as known',
        explanation:
          'You squared the chance of one roll. But the first roll teaches you about the die, so the second is likelier.',
        value: (model) => model.chosen.posterior.mean ** 2,
      },
    ],
  },
];
