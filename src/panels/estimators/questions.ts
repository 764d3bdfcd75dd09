import { pick, wholeBetween } from '../../math/random/random';
import { exactPercent, inFull, plural, sig } from '../../ui/format';
import { tex } from '../../ui/formula/tex';
import type { Question, Slip } from '../question';
import { modeForMean, priorForgotten } from '../slips';
import type { SlipName } from './estimators/estimator';
import { ESTIMATORS } from './estimators/list';
import {
  averageFormula,
  biasFormula,
  dependsOnKurtosis,
  errorFormula,
  missesFormula,
  varianceFormulas,
} from './formulas';
import type { Values } from './inputs';
import { exactSummary, type Model, type Summary } from './model';

function setting(values: Values): string {
  const { target, name, hasPrior } = ESTIMATORS[values.estimator];
  const prior = hasPrior ? ` under a Beta(${inFull(values.alpha)}, ${inFull(values.beta)}) prior` : '';
  return `${target.story(values)} You compute the ${name}${prior}.`;
}

/** The setting of a question on scatter, for which the population's tails may matter. */
function settingWithTails(values: Values, model: Model): string {
  const tails = dependsOnKurtosis(model, values)
    ? ` The population’s kurtosis is ${inFull(model.setup.population.kurtosis)}.`
    : '';
  return setting(values) + tails;
}

/**
 * The exact result for the inputs that a slip amounts to.
 * Null where this estimator does not invite that slip.
 */
function afterSlip(quantity: keyof Summary, slip: SlipName): Slip<Values, Model>['value'] {
  return (_, values) => {
    const changed = ESTIMATORS[values.estimator].slips[slip]?.(values);
    return changed ? exactSummary({ ...values, ...changed })[quantity] : null;
  };
}

function sigmaForVariance(quantity: keyof Summary): Slip<Values, Model> {
  return {
    id: 'sigma-for-variance',
    label: 'σ for σ²',
    explanation: 'You used σ where the variance σ² belongs. Square the standard deviation first.',
    value: afterSlip(quantity, 'sigmaForVariance'),
  };
}

export const questions: readonly Question<Values, Model>[] = [
  {
    readout: 'exact-mean',
    title: 'The estimate’s average',
    prompt: (values) => `${setting(values)} What does it come to on average, over very many such samples?`,
    hint: 'Find the average of the sum that the estimator divides, then divide it as the estimator does. For a variance or covariance, distances from the sample’s own mean make that sum too small by one point’s share.',
    solution: (model, values) => ({
      text: 'The estimate is a sum, divided. So its average is the sum’s average, divided alike.',
      math: averageFormula(model, values),
    }),
    problem: (random) => ({ n: wholeBetween(random, 2, 6), sigma: wholeBetween(random, 2, 6) }),
    slips: [
      {
        id: 'n-minus-one-for-n',
        label: 'N − 1 for N',
        explanation:
          'Only dividing by N − 1 hits the truth. ML divides the same sum by N, so on average it falls short.',
        value: afterSlip('mean', 'correctedForPlain'),
      },
      sigmaForVariance('mean'),
    ],
  },
  {
    readout: 'exact-mse',
    title: 'The mean squared error',
    prompt: (values, model) =>
      `${settingWithTails(values, model)} What is its mean squared error, the average of (estimate − truth)²?`,
    hint: 'It is the squared bias plus the variance of the estimate. Variances of independent points add, and dividing a sum divides its variance by the square.',
    solution: (model, values) => ({
      text: 'Add the variance of the estimate to the square of its bias.',
      math: [biasFormula(model), ...varianceFormulas(model, values), errorFormula(model)],
    }),
    problem: (random) => ({
      estimator: 'mean',
      n: pick(random, [3, 4, 5, 6, 8]),
      mu: wholeBetween(random, 0, 3),
      sigma: wholeBetween(random, 2, 10),
    }),
    slips: [
      sigmaForVariance('mse'),
      {
        id: 'n-minus-one-for-n',
        label: 'N − 1 for N',
        explanation:
          'You divided by N − 1, which belongs to estimating σ². The mean of N points has variance σ²/N.',
        value: afterSlip('mse', 'oneTooFew'),
      },
      {
        id: 'n-forgotten',
        label: 'N forgotten',
        explanation: 'That is the variance of one point. Averaging N of them divides it by N.',
        value: afterSlip('mse', 'nForgotten'),
      },
    ],
  },
  {
    readout: 'exact-bias',
    title: 'The bias',
    prompt: (values) =>
      `${setting(values)} What is its bias: its average over very many samples, minus the truth?`,
    hint: 'Write the estimate’s formula, and put in the average of what was observed. Then take away the truth.',
    solution: (model, values) => ({
      text: 'Find the estimate’s average, and take away the truth.',
      math: [averageFormula(model, values), biasFormula(model)],
    }),
    problem: (random) => ({
      estimator: 'proportion-bayes',
      n: pick(random, [5, 10]),
      p: pick(random, [0.2, 0.4, 0.6, 0.8]),
      alpha: wholeBetween(random, 2, 5),
      beta: wholeBetween(random, 2, 5),
    }),
    slips: [
      priorForgotten(
        'Only m/N has no bias. The prior adds imagined flips, which pull the estimate toward it.',
        afterSlip('bias', 'priorForgotten'),
      ),
      modeForMean(
        'That is the bias of the posterior’s mode. Its mean is (m + α)/(N + α + β), with nothing taken off.',
        afterSlip('bias', 'modeForMean'),
      ),
    ],
  },
  {
    readout: 'exact-sd',
    title: 'The standard error',
    prompt: (values, model) =>
      `${settingWithTails(values, model)} What is its standard error: the standard deviation of the estimates from very many such samples?`,
    hint: 'Find the variance of the estimate first. For a mean, the shape of the population plays no part in it.',
    solution: (model, values) => ({
      text: 'The standard error is the root of the estimate’s variance.',
      math: [
        ...varianceFormulas(model, values),
        tex`\sqrt{${sig(model.exact.variance)}}=\posterior{${sig(model.exact.sd)}}`,
      ],
    }),
    problem: (random) => ({
      estimator: 'mean',
      population: pick(random, ['uniform', 'exponential', 'two-peaks'] as const),
      n: pick(random, [4, 9, 16, 25]),
      mu: wholeBetween(random, 10, 20),
      sigma: wholeBetween(random, 2, 10),
    }),
    slips: [
      {
        id: 'variance-for-sd',
        label: 'No root taken',
        explanation:
          'That is the variance of the estimate. A standard error is a standard deviation, so take the root.',
        value: (model) => model.exact.variance,
      },
      {
        id: 'n-for-root-n',
        label: 'N for √N',
        explanation:
          'You divided σ by N. It is the variance that N divides, so the standard deviation shrinks more slowly.',
        value: afterSlip('sd', 'nForRootN'),
      },
      {
        id: 'n-forgotten',
        label: 'N forgotten',
        explanation: 'That is the spread of one point. A mean of several scatters less.',
        value: afterSlip('sd', 'nForgotten'),
      },
    ],
  },
  {
    readout: 'promised-misses',
    title: 'The expected number of misses',
    prompt: ({ runs, level }) =>
      `You draw ${plural(runs, 'sample')}, and build a confidence interval for the mean from ${runs === 1 ? 'it' : 'each'}, at the ${exactPercent(level)} level. If the method keeps that level, how many intervals miss the true mean, on average?`,
    hint: 'The level is the chance that a sample’s interval holds the truth. An interval can miss on either side.',
    solution: (model, values) => ({
      text: 'Each interval misses with the chance that the level leaves over.',
      math: missesFormula(model, values),
    }),
    problem: (random) => ({
      estimator: 'mean',
      view: 'coverage',
      runs: 20 * wholeBetween(random, 2, 5),
      level: pick(random, [0.8, 0.9, 0.95]),
    }),
    slips: [
      {
        id: 'one-tail',
        label: 'One side only',
        explanation: 'That counts the intervals that lie too high. As many again lie too low.',
        value: ({ intervals: { promisedMisses } }) => promisedMisses / 2,
      },
      {
        id: 'hits-for-misses',
        label: 'Hits for misses',
        explanation: 'That is how many hold the mean. The misses are the rest.',
        value: (_, { runs, level }) => runs * level,
      },
    ],
  },
];
