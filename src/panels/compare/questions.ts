import { sum } from '../../math/arrays';
import { wholeBetween, type Random } from '../../math/random/random';
import { chance } from '../../ui/format';
import { tex } from '../../ui/formula/tex';
import type { Question } from '../question';
import { logForgotten, priorForgotten } from '../slips';
import type { Values } from './inputs';
import type { Model } from './model';
import { bayesFactorFormulas, greaterFormula, meanFormula, spreadFormula } from './steps';

function setting({ unknown, prior, groups }: Model): string {
  const seen = groups.map(({ name, seen }) => `${name} has ${seen}`).join(', and ');
  return `Each group’s ${unknown} has the prior ${prior.text}, independently. ${seen}.`;
}

function posteriors({ groups: [first, second] }: Model): string {
  return `The posteriors are ${first.text} and ${second.text}.`;
}

function twoOf(random: Random, low: number, high: number): number[] {
  return [wholeBetween(random, low, high), wholeBetween(random, low, high)];
}

export const questions: readonly Question<Values, Model>[] = [
  {
    readout: 'difference-mean',
    title: 'The posterior mean of the difference',
    prompt: (_, model) =>
      `${setting(model)} What is the posterior mean of ${model.groups[0].name} minus ${model.groups[1].name}?`,
    hint: 'Update each group alone, and find its mean. The mean of a difference is the difference of the means.',
    solution: (model) => ({ text: `${posteriors(model)} Subtract their means.`, math: meanFormula(model) }),
    problem: (random) => ({
      alpha: wholeBetween(random, 1, 4),
      beta: wholeBetween(random, 1, 4),
      heads: twoOf(random, 0, 8),
      tails: twoOf(random, 1, 8),
    }),
    slips: [
      priorForgotten(
        'That is the difference in the data alone. The prior pulls both groups toward the same mean, so add it to each first.',
        ({ groups: [{ mle: first }, { mle: second }] }) =>
          first === null || second === null ? null : first - second,
      ),
      {
        id: 'order-reversed',
        label: 'Order reversed',
        explanation: 'That is the second group minus the first. Take them in the order of the question.',
        value: ({ difference }) => -difference.mean!,
      },
    ],
  },
  {
    readout: 'difference-sd',
    title: 'The standard deviation of the difference',
    prompt: (_, model) => `${setting(model)} What is the posterior standard deviation of the difference?`,
    hint: 'Find each posterior’s variance. Doubt about either group adds to the doubt about their difference.',
    solution: (model) => ({
      text: `${posteriors(model)} They are independent, so their variances add.`,
      math: [tex`\mathrm{var}[\theta]=${model.kind.formulas.variance}`, spreadFormula(model)],
    }),
    problem: (random) => ({
      observed: 'counts',
      shape: wholeBetween(random, 1, 3),
      rate: 1,
      events: twoOf(random, 2, 15),
      exposure: twoOf(random, 3, 9),
      margin: 0.5,
    }),
    slips: [
      {
        id: 'spreads-added',
        label: 'Spreads added',
        explanation: 'You added the standard deviations. It is the variances that add; take the root last.',
        value: ({ groups }) => sum(groups.map(({ distribution }) => Math.sqrt(distribution.variance!))),
      },
      {
        id: 'variances-subtracted',
        label: 'Variances subtracted',
        explanation:
          'You subtracted the variances. One doubt does not cancel another: they add, even in a difference.',
        value: ({ groups: [first, second] }) =>
          Math.sqrt(Math.abs(first.distribution.variance! - second.distribution.variance!)),
      },
      {
        id: 'root-forgotten',
        label: 'The variance',
        explanation: 'That is the variance of the difference. The standard deviation is its square root.',
        value: ({ difference }) => difference.variance,
      },
    ],
  },
  {
    readout: 'first-greater',
    title: 'The chance that the first group is the greater',
    prompt: (_, model) =>
      `${setting(model)} What is the chance that ${model.groups[0].name} has the greater true ${model.kind.unknown}?`,
    hint: 'Fix the second group’s value, and find the chance that the first lies above it. Then average over the second’s posterior.',
    solution: (model, { observed }) => {
      const [[a, b], [c, d]] = [model.groups[0].parameters, model.groups[1].parameters];
      return observed === 'flips' && a === 2 && b === 1
        ? {
            text: `${posteriors(model)} The first has density 2θ, so it lies above θ with chance 1 − θ². Average that over the second.`,
            math: tex`1-\mathbb E[\theta_2^2]=1-\frac{${c}}{${c + d}}\cdot\frac{${c + 1}}{${c + d + 1}}=\posterior{${chance(model.atZero.above)}}`,
          }
        : {
            text: `${posteriors(model)} Average the first’s upper tail over the second.`,
            math: greaterFormula(model),
          };
    },
    problem: (random) => ({ heads: [1, wholeBetween(random, 1, 9)], tails: [0, wholeBetween(random, 1, 3)] }),
    slips: [
      {
        id: 'other-way',
        label: 'The other group',
        explanation: 'That is the chance that the second group is the greater. You need the other tail.',
        value: ({ atZero }) => atZero.below,
      },
      {
        id: 'second-taken-as-known',
        label: 'Second taken as known',
        explanation:
          'That compares the first group with what the second’s data shows, as if that were its true value. The second is in doubt too, so average over its posterior.',
        value: ({ groups: [first, second] }) =>
          second.mle === null ? null : first.distribution.tails(second.mle).above,
      },
    ],
  },
  {
    readout: 'log-bayes-factor',
    title: 'The log Bayes factor of two values against one',
    prompt: (_, model) =>
      `${setting(model)} A rival model gives both groups one shared ${model.kind.unknown}, with the same prior. What is the natural log of the Bayes factor of two values against one?`,
    hint: 'Find the chance of each group’s sequence alone, and multiply. Then find the chance of all the data as one sequence.',
    solution: (model) => ({
      text: 'The evidence of a sequence is the posterior’s constant Z over the prior’s. Divide the two groups’ evidences by that of the pooled data.',
      math: bayesFactorFormulas(model),
    }),
    problem: (random) => ({ heads: twoOf(random, 1, 3), tails: twoOf(random, 0, 3) }),
    slips: [
      {
        id: 'upside-down',
        label: 'Upside down',
        explanation: 'That weighs one shared value against two. The model with two values goes on top.',
        value: ({ logBayesFactor }) => -logBayesFactor,
      },
      logForgotten(
        'That is the Bayes factor itself. The question asks for its natural log.',
        ({ logBayesFactor }) => Math.exp(logBayesFactor),
      ),
    ],
  },
];
