import { pick, type Random } from '../../math/random/random';
import { exactPercent } from '../../ui/format';
import type { Question, Slip } from '../question';
import type { Values } from './inputs';
import type { Evidence, Model } from './model';
import { tally } from './wording';

function setting({ prevalence, sensitivity, specificity }: Values): string {
  return `${exactPercent(prevalence)} of people are infected. The test is positive for ${exactPercent(sensitivity)} of infected people, and negative for ${exactPercent(specificity)} of healthy people.`;
}

function problem(
  random: Random,
  prevalences: readonly number[],
  results: readonly number[],
): Partial<Values> {
  return {
    prevalence: pick(random, prevalences),
    sensitivity: pick(random, [0.6, 0.7, 0.75, 0.8, 0.9]),
    specificity: pick(random, [0.8, 0.9, 0.95, 0.98, 0.99]),
    results,
  };
}

/** The slips that any use of Bayes' rule invites. */
function slipsOf(evidence: (model: Model) => Evidence): Slip<Values, Model>[] {
  return [
    {
      id: 'joint-unnormalized',
      label: 'Joint left unnormalized',
      explanation:
        'That is the joint probability of being infected and testing this way. Divide it by the chance of testing this way at all.',
      value: (model) => evidence(model).joint[1],
    },
    {
      id: 'prior-forgotten',
      label: 'Prior forgotten',
      explanation:
        'That would be right if half of all people were infected: the prior was forgotten. Weigh each likelihood by how common its group is.',
      value: (model) => evidence(model).posteriorAt(0.5)?.[1] ?? null,
    },
  ];
}

export const questions: readonly Question<Values, Model>[] = [
  {
    readout: 'infected-after-results',
    title: 'The chance that you are infected',
    isProbability: true,
    prompt: (values) => {
      const { results } = values;
      const seen = results.length === 0 ? 'You have not been tested' : `You test ${tally(results)}`;
      return `${setting(values)} ${seen}${results.length > 1 ? ', and the tests err independently' : ''}. What is the chance that you are infected?`;
    },
    answer: (model) => model.yours.posterior?.[1] ?? null,
    problem: (random) => problem(random, [0.01, 0.02, 0.05, 0.1, 0.2], [1]),
    slips: [
      {
        id: 'sensitivity-for-posterior',
        label: 'The sensitivity',
        explanation:
          'That is the sensitivity: the chance of a positive if you are infected. The question runs the other way, so false alarms count too.',
        value: (_, values) => values.sensitivity,
      },
      ...slipsOf((model) => model.yours),
    ],
  },
  {
    readout: 'infected-if-negative',
    title: 'The chance of infection after a negative',
    isProbability: true,
    prompt: (values) =>
      `${setting(values)} Someone takes one test, and it is negative. What is the chance that they are infected?`,
    answer: (model) => model.outcomes[0].posterior?.[1] ?? null,
    problem: (random) => problem(random, [0.1, 0.2, 0.25, 0.3, 0.4], [0]),
    slips: [
      {
        id: 'miss-rate-for-posterior',
        label: 'The miss rate',
        explanation:
          'That is 1 − sensitivity: the chance of a negative if you are infected. The question runs the other way.',
        value: (model) => model.outcomes[0].likelihood[1],
      },
      ...slipsOf((model) => model.outcomes[0]),
    ],
  },
  {
    readout: 'marginal-y1',
    title: 'The share of people who test positive',
    isProbability: true,
    prompt: (values) => `${setting(values)} Everyone takes one test. What share of them test positive?`,
    answer: (model) => model.outcomes[1].marginal,
    problem: (random) => problem(random, [0.05, 0.1, 0.2, 0.3], [1]),
    slips: [
      {
        id: 'false-alarms-forgotten',
        label: 'False alarms forgotten',
        explanation: 'Those are only the infected people who test positive. Add the healthy ones who do.',
        value: (model) => model.outcomes[1].joint[1],
      },
    ],
  },
];
