import { times } from '../../math/arrays';
import { pick, wholeBetween, type Random } from '../../math/random/random';
import { dataFrom } from '../../scenario/data';
import { inFull, plural } from '../../ui/format';
import type { Question, Slip } from '../question';
import { priorForgotten, sdForVariance, varianceForSd } from '../slips';
import type { Values } from './inputs';
import type { Model } from './model';
import { meanFormula, precisionFormulas, predictiveFormula } from './steps';

function setting({ sigma }: Values, { prior, n, total, mle }: Model): string {
  const seen =
    n === 0
      ? 'no points yet'
      : total === 0
        ? `${plural(n, 'point')} with an average of ${inFull(mle)}`
        : n < total
          ? `only the first ${n === 1 ? 'point' : plural(n, 'point')} below`
          : 'the data below';
  return `Your prior for a mean μ is Gaussian, with mean ${inFull(prior.mean)} and standard deviation ${inFull(prior.sd)}. Each point is μ plus Gaussian noise of standard deviation ${inFull(sigma)}. You see ${seen}.`;
}

/** One, two or four whole numbers, so that the average and the precisions are simple fractions. */
function problem(random: Random): Partial<Values> {
  const center = wholeBetween(random, 4, 10);
  return {
    data: dataFrom([times(pick(random, [1, 2, 4]), () => center + wholeBetween(random, -2, 2))]),
    'prior-mean': wholeBetween(random, -2, 2),
    'prior-sd': pick(random, [1, 2, 3, 4]),
    sigma: pick(random, [1, 2, 3, 4]),
  };
}

/** The average of the prior's mean and the data's under the wrong weights. */
function misweighted({ prior, likelihood }: Model, forPrior: number, forData: number): number | null {
  return likelihood && (forPrior * prior.mean + forData * likelihood.mean) / (forPrior + forData);
}

function squareOf(sd: (model: Model) => number): Slip<Values, Model> {
  return varianceForSd(
    'That is the variance. The standard deviation is its square root.',
    (model) => sd(model) ** 2,
  );
}

export const questions: readonly Question<Values, Model>[] = [
  {
    readout: 'posterior-mean',
    title: 'The posterior mean',
    prompt: (values, model) => `${setting(values, model)} What is the posterior mean of μ?`,
    hint: 'It is a weighted average of the prior mean and the data’s average. Each weighs as much as its precision, 1 over its variance.',
    solution: (model, values) => ({
      text: 'Add the precisions, and weight each mean by its share of them.',
      math: [precisionFormulas(model, values)[0]!, meanFormula(model)],
    }),
    problem,
    slips: [
      priorForgotten(
        'That is the average of the data alone: the prior was forgotten. It pulls the answer toward μ₀.',
        (model) => model.likelihood?.mean ?? null,
      ),
      sdForVariance(
        'You used σ where σ² belongs. The weights are the precisions 1/σ₀² and N/σ², so square first.',
        (model, { sigma }) => misweighted(model, 1 / model.prior.sd, model.n / sigma),
      ),
      {
        id: 'variances-added',
        label: 'Variances added',
        explanation:
          'You added and weighted by variances, where precisions add. The side with the smaller variance must count for more.',
        value: (model, { sigma }) => misweighted(model, model.prior.sd ** 2, sigma ** 2 / model.n),
      },
    ],
  },
  {
    readout: 'posterior-sd',
    title: 'The posterior standard deviation',
    prompt: (values, model) => `${setting(values, model)} What is the posterior standard deviation of μ?`,
    hint: 'Work in precisions, 1 over a variance. The prior brings one, and so does each point.',
    solution: (model, values) => ({
      text: 'Add the precisions, and turn the sum back into a standard deviation.',
      math: precisionFormulas(model, values),
    }),
    problem,
    slips: [
      {
        id: 'variances-added',
        label: 'Variances added',
        explanation:
          'You added the variances, but it is the precisions, 1/σ₀² and N/σ², that add. Data can only narrow the posterior.',
        value: ({ prior, likelihood }) => likelihood && Math.hypot(prior.sd, likelihood.sd),
      },
      priorForgotten(
        'That is σ/√N, from the data alone: the prior was forgotten. Its precision 1/σ₀² counts too.',
        (model) => model.likelihood?.sd ?? null,
      ),
      squareOf((model) => model.posterior.sd),
    ],
  },
  {
    readout: 'predictive-sd',
    title: 'The standard deviation of the next point',
    prompt: (values, model) =>
      `${setting(values, model)} What is the standard deviation of your forecast for the next point?`,
    hint: 'The next point is uncertain for two independent reasons: the doubt about μ, and its own noise.',
    solution: (model, values) => ({
      text: 'Find the posterior’s spread first. Then add its variance to that of the noise.',
      math: [...precisionFormulas(model, values), predictiveFormula(model, values)],
    }),
    problem,
    slips: [
      {
        id: 'doubt-forgotten',
        label: 'Noise alone',
        explanation: 'That is the noise alone, as if μ were known. Add the posterior’s variance to σ².',
        value: (_, { sigma }) => sigma,
      },
      {
        id: 'sds-added',
        label: 'σ for σ²',
        explanation:
          'You added standard deviations. Add their squares, the variances, and then take the root.',
        value: (model, { sigma }) => model.posterior.sd + sigma,
      },
      squareOf((model) => model.predictive.sd),
    ],
  },
];
