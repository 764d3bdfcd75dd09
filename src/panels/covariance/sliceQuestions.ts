// Questions about one variable: on its own, or given the other.

import { inFull } from '../../ui/format';
import type { Question } from '../question';
import { conditionalFormulas, marginalSdFormula } from './formulas';
import type { Values } from './inputs';
import type { Model } from './model';
import { matrixProblem, sliceProblem } from './problems';
import { pairSetting } from './wording';

function conditionalPrompt(model: Model, quantity: string): string {
  const [across, up] = model.pairNames;
  return `${pairSetting(model)} You learn that ${across} = ${inFull(model.probe.at[0])}. What is the ${quantity} of ${up} now?`;
}

export const sliceQuestions: readonly Question<Values, Model>[] = [
  {
    readout: 'marginal-sd-1',
    title: 'The marginal standard deviation across',
    prompt: (_, model) =>
      `${pairSetting(model)} What is the standard deviation of ${model.pairNames[0]} on its own?`,
    hint: 'A marginal forgets the other variable, and with it the covariance.',
    solution: (model) => ({
      text: 'The marginal’s variance is the variable’s own entry on the diagonal.',
      math: marginalSdFormula(model, 0),
    }),
    problem: (random) => ({ ...matrixProblem(random), view: 'marginals' }),
    slips: [
      {
        id: 'variance-for-sd',
        label: 'σ² for σ',
        explanation: 'That is the variance. A standard deviation is its square root.',
        value: ({ plane }) => plane.covariance.xx,
      },
      {
        id: 'conditional',
        label: 'One slice',
        explanation:
          'That is the spread within one slice, where the other value is known. The marginal takes in every slice.',
        value: ({ conditionals }) => conditionals[0]?.sd ?? null,
      },
    ],
  },
  {
    readout: 'conditional-mean-2',
    title: 'The conditional mean up, given the probe’s value across',
    prompt: (_, model) => conditionalPrompt(model, 'mean'),
    hint: 'Start at the center and follow the regression line. Its slope is the covariance over the known variable’s variance.',
    solution: (model) => ({
      text: 'Move from the center along the regression line, as far as the known value.',
      math: conditionalFormulas(model, 1).mean,
    }),
    problem: sliceProblem,
    slips: [
      {
        id: 'marginal',
        label: 'Nothing learned',
        explanation:
          'That is the mean before you learn anything. Where the two are correlated, the known value moves it.',
        value: ({ plane }) => plane.mean[1],
      },
      {
        id: 'wrong-variance',
        label: 'Wrong variance',
        explanation:
          'That divides the covariance by the variance of the unknown variable. Divide by that of the known one.',
        value: ({ plane: { mean, covariance }, probe }) =>
          mean[1] + (covariance.xy / covariance.yy) * probe.offset[0],
      },
      {
        id: 'not-centered',
        label: 'Not centered',
        explanation:
          'That multiplies the slope by the known value itself. Use its distance from its own mean.',
        value: ({ plane, probe, conditionals: [, up] }) => up && plane.mean[1] + up.slope * probe.at[0],
      },
    ],
  },
  {
    readout: 'conditional-variance-2',
    title: 'The conditional variance up, given the probe’s value across',
    prompt: (_, model) => conditionalPrompt(model, 'variance'),
    hint: 'Take away the part of the variance that the known variable explains. Which value it took does not matter.',
    solution: (model) => ({
      text: 'From the marginal variance, subtract the part that the known variable explains.',
      math: conditionalFormulas(model, 1).variance,
    }),
    problem: sliceProblem,
    slips: [
      {
        id: 'marginal',
        label: 'Nothing learned',
        explanation: 'That is the marginal variance. Knowing a correlated value leaves less doubt.',
        value: ({ plane }) => plane.covariance.yy,
      },
      {
        id: 'sd-for-variance',
        label: 'σ for σ²',
        explanation: 'That is the standard deviation in the slice. The variance is its square.',
        value: ({ conditionals }) => conditionals[1]?.sd ?? null,
      },
    ],
  },
];
