import { pick, type Random } from '../../math/random/random';
import { exactPercent } from '../../ui/format';
import { tex } from '../../ui/formula/tex';
import type { Question, Slip } from '../question';
import { priorForgotten } from '../slips';
import type { Values } from './inputs';
import type { Evidence, Model } from './model';
import { conditioned, marginalized, multiplied, retested } from './steps';
import { resultsInWords } from './wording';

function setting({ prevalence, sensitivity, specificity }: Values, { terms }: Model): string {
  return `${exactPercent(prevalence)} of people ${terms.are[1]}. The ${terms.test} is positive for ${exactPercent(sensitivity)} of ${terms.people[1]}, and negative for ${exactPercent(specificity)} of ${terms.people[0]}.`;
}

function afterOneResult(
  model: Model,
  y: number,
): ReturnType<NonNullable<Question<Values, Model>['solution']>> {
  return {
    text: 'Multiply for each of the two ways to get this result, add them, and divide the one with the condition by that sum.',
    math: [multiplied(model, y), marginalized(model, y), conditioned(model, y)],
  };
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
        'That is the joint probability of having the condition and testing this way. Divide it by the chance of testing this way at all.',
      value: (model) => evidence(model).joint[1],
    },
    priorForgotten(
      'That would be right if half of all people had the condition: the prior was forgotten. Weigh each likelihood by how common its group is.',
      (model) => evidence(model).posteriorAt(0.5)?.[1] ?? null,
    ),
  ];
}

export const questions: readonly Question<Values, Model>[] = [
  {
    readout: 'infected-after-results',
    title: 'The chance that you have the condition',
    prompt: (values, model) => {
      const { results } = values;
      const seen = results.length === 0 ? 'You have not been tested' : `You test ${resultsInWords(results)}`;
      return `${setting(values, model)} ${seen}${results.length > 1 ? ', and the tests err independently' : ''}. What is the chance that you ${model.terms.are[1]}?`;
    },
    hint: 'Picture a large crowd. Of those who get your results, what share have the condition?',
    solution: (model, { results, prevalence }) => {
      if (results.length === 1) return afterOneResult(model, results[0]!);
      return results.length === 0
        ? { text: 'With no result, the chance is the prevalence.', math: tex`p(H{=}1)=\prior{${prevalence}}` }
        : {
            text: 'Use Bayes’ rule once for each result. Each posterior is the next prior.',
            math: retested(model),
          };
    },
    problem: (random) => problem(random, [0.01, 0.02, 0.05, 0.1, 0.2], [1]),
    slips: [
      {
        id: 'sensitivity-for-posterior',
        label: 'The sensitivity',
        explanation:
          'That is the sensitivity: the chance of a positive if you have the condition. The question runs the other way, so false alarms count too.',
        value: (_, values) => values.sensitivity,
      },
      ...slipsOf((model) => model.yours),
    ],
  },
  {
    readout: 'infected-if-negative',
    title: 'The chance of the condition after one negative',
    prompt: (values, model) =>
      `${setting(values, model)} Someone takes one test, and it is negative. What is the chance that they ${model.terms.are[1]}?`,
    hint: 'Two kinds of people test negative: those whom the test misses, and those whom it rightly clears.',
    solution: (model) => afterOneResult(model, 0),
    problem: (random) => problem(random, [0.1, 0.2, 0.25, 0.3, 0.4], [0]),
    slips: [
      {
        id: 'miss-rate-for-posterior',
        label: 'The miss rate',
        explanation:
          'That is 1 − sensitivity: the chance of a negative if you have the condition. The question runs the other way.',
        value: (model) => model.outcomes[0].likelihood[1],
      },
      ...slipsOf((model) => model.outcomes[0]),
    ],
  },
  {
    readout: 'marginal-y1',
    title: 'The share of people who test positive',
    prompt: (values, model) =>
      `${setting(values, model)} Everyone takes one test. What share of them test positive?`,
    hint: 'There are two ways to test positive. Weigh each by how common its group is.',
    solution: (model) => ({
      text: 'Multiply for the true positives and for the false alarms, and add them.',
      math: [multiplied(model, 1), marginalized(model, 1)],
    }),
    problem: (random) => problem(random, [0.05, 0.1, 0.2, 0.3], [1]),
    slips: [
      {
        id: 'false-alarms-forgotten',
        label: 'False alarms forgotten',
        explanation:
          'Those are only the true positives. Add the people who test positive without having the condition.',
        value: (model) => model.outcomes[1].joint[1],
      },
      {
        id: 'sensitivity-for-marginal',
        label: 'The sensitivity',
        explanation: 'That is the share among people who have the condition. The question is about everyone.',
        value: (_, values) => values.sensitivity,
      },
    ],
  },
];
