import { binomial } from '../../math/distributions/binomial';
import { density } from '../../math/distributions/distribution';
import { wholeBetween, type Random } from '../../math/random/random';
import { inFull, plural } from '../../ui/format';
import { tex } from '../../ui/formula/tex';
import { meanChance } from '../belief/betaPrior';
import { parameterText } from '../belief/conjugate';
import type { Question, Slip } from '../question';
import { meanForMode, modeForMean, priorForgotten } from '../slips';
import type { Values } from './inputs';
import type { Model } from './model';
import { forecastFormula, peakFormula } from './steps';
import { wordsOf } from './wording';

function setting(values: Values): string {
  const { own, heads, count } = wordsOf(values);
  return `Your prior for ${own ? `the share of ${heads}` : 'a coin’s bias'} is Beta(${inFull(values.alpha)}, ${inFull(values.beta)}). You see ${count(values.heads)} and ${count(values.tails, 'tails')}.`;
}

function problem(random: Random): Partial<Values> {
  const between = (low: number, high: number): number => wholeBetween(random, low, high);
  return { alpha: between(1, 6), beta: between(2, 9), heads: between(1, 6), tails: between(0, 9) };
}

const dataAlone: Slip<Values, Model> = priorForgotten(
  'That is m/N, from the flips alone: the prior was forgotten. It adds α heads and β tails to the counts.',
  (model) => model.mle,
);

export const questions: readonly Question<Values, Model>[] = [
  {
    readout: 'next-heads',
    title: 'The chance of heads on the next flip',
    prompt: (values) =>
      `${setting(values)} What is the chance that the next ${wordsOf(values).trial} is ${wordsOf(values).heads}?`,
    hint: 'Treat the prior as α earlier heads and β earlier tails. What share of all the flips is heads then?',
    solution: ({ n, posterior }, { alpha, beta, heads }) => ({
      text: `The posterior is ${posterior.name}. The chance of heads on the next flip is its mean.`,
      math: tex`\frac{\prior\alpha+\data m}{\prior{\alpha+\beta}+\data N}=\frac{\prior{${alpha}}+\data{${heads}}}{\prior{${alpha}+${beta}}+\data{${n}}}=\posterior{${meanChance(posterior)}}`,
    }),
    problem,
    slips: [
      dataAlone,
      modeForMean(
        'That is the posterior’s mode, its peak. A prediction averages over every possible coin, so it is the mean.',
        (model) => model.posterior.distribution.mode,
      ),
    ],
  },
  {
    readout: 'map',
    title: 'The most probable bias (MAP)',
    prompt: (values) => `${setting(values)} Which value is now the most probable (the MAP estimate)?`,
    hint: 'Find the posterior’s two shapes first. Its density has each shape less 1 as a power, and peaks as a likelihood with those counts would.',
    solution: (model) => ({
      text: `The posterior is ${model.posterior.name}, and the MAP estimate is its peak.`,
      math: tex`\hat\mu_{\mathrm{MAP}}=${peakFormula(model)}`,
    }),
    problem,
    slips: [
      dataAlone,
      meanForMode(
        'That is the posterior’s mean. For its peak, take 1 from each shape before you divide.',
        (model) => model.posterior.mean,
      ),
    ],
  },
  {
    readout: 'posterior-alpha',
    title: 'The posterior’s first shape',
    prompt: (values) => `${setting(values)} The posterior is Beta(a, b). What is a?`,
    hint: 'Multiply the prior by the likelihood, and collect the powers of μ.',
    solution: ({ posterior }, { alpha, beta, heads, tails }) => ({
      text: 'The powers of μ add, so the heads go to the first shape, and the tails to the second.',
      math: tex`a=\prior{${alpha}}+\data{${heads}}=\posterior{${parameterText(posterior.a)}},\quad\allowbreak b=\prior{${beta}}+\data{${tails}}=${parameterText(posterior.b)}`,
    }),
    problem,
    slips: [
      {
        id: 'power-for-shape',
        label: 'The power of μ',
        explanation: 'That is the power of μ in the posterior. A Beta’s shape is 1 more than its power.',
        value: (model) => model.posterior.a - 1,
      },
      {
        id: 'all-flips-added',
        label: 'All flips added',
        explanation:
          'You added all the flips. Only the heads go to the first shape; the tails go to the second.',
        value: (model) => model.prior.a + model.n,
      },
    ],
  },
  {
    readout: 'future-probability',
    title: 'The chance of exactly that many heads',
    prompt: (values) =>
      `${setting(values)} What is the chance of exactly ${wordsOf(values).count(values['future-heads'])} in the next ${plural(values.future, wordsOf(values).trial)}?`,
    hint: 'Predict one flip at a time, and update the shapes after each. Then count the orders in which the heads can come.',
    solution: (model, values) => ({
      text: `The posterior is ${model.posterior.name}. Average the binomial chance over it.`,
      math: forecastFormula(model, values),
    }),
    problem: (random) => ({ ...problem(random), future: 2, 'future-heads': 2 }),
    slips: [
      {
        id: 'doubt-forgotten',
        label: 'μ taken as known',
        explanation:
          'That takes the posterior mean as the known bias. Each flip teaches something about the next, so they are not independent.',
        value: (model, values) =>
          density(binomial(values.future, model.posterior.mean), values['future-heads']),
      },
    ],
  },
];
