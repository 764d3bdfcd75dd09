import { sum, times } from '../../math/arrays';
import type { Gaussian } from '../../math/mixture/gaussians';
import { pick, wholeBetween, type Random } from '../../math/random/random';
import { NO_DATA } from '../../scenario/data';
import { plural, short } from '../../ui/format';
import { coordinates } from '../../ui/wording';
import type { Question } from '../question';
import type { Built } from './built';
import type { Values } from './inputs';
import type { Model } from './model';

function describe({ weight, mean, sd, correlation }: Gaussian, k: number): string {
  const rho = mean.length > 1 ? `, ρ = ${short(correlation[0]![1]!, 12)}` : '';
  return `Component ${k + 1} has weight ${short(weight, 6)}, mean ${coordinates(mean)} and σ = ${coordinates(sd)}${rho}.`;
}

function asking(question: string): Question<Values, Model>['prompt'] {
  return (_, { built }) =>
    built
      ? `A mixture has ${plural(built.gaussians.length, 'Gaussian component')}. ${built.gaussians.map(describe).join(' ')} ${question.replace('PROBE', coordinates(built.probe.at))}`
      : 'This question is about a mixture that is built by hand. Choose “Build by hand” to see it.';
}

function ofBuilt(read: (built: Built) => number | null | undefined): (model: Model) => number | null {
  return ({ built }) => (built && read(built)) ?? null;
}

/** Two components, with the probe one σ from each, so that the exponentials cancel. */
function twoComponents(random: Random): Partial<Values> {
  const tenths = pick(random, [1, 2, 3, 4, 6, 7, 8, 9]);
  const [left, right, probe] = [
    wholeBetween(random, 1, 3),
    wholeBetween(random, 1, 4),
    wholeBetween(random, -2, 5),
  ];
  return {
    mode: 'build',
    data: NO_DATA,
    weights: [tenths / 10, (10 - tenths) / 10],
    means: [probe - left, probe + right],
    sds: [left, right],
    probe,
  };
}

export const questions: readonly Question<Values, Model>[] = [
  {
    readout: 'responsibility-1',
    title: 'The chance that component 1 made a point',
    ignoresData: true,
    isProbability: true,
    prompt: asking('A point is drawn at PROBE. What is the chance that it came from component 1?'),
    answer: ofBuilt(({ probe }) => probe.responsibilities?.[0]),
    problem: twoComponents,
    slips: [
      {
        id: 'weight-alone',
        label: 'The weight',
        explanation:
          'That is the weight, the chance before the point is seen. Multiply each weight by its density at the point, where a wider Gaussian is lower.',
        value: ofBuilt(({ gaussians }) => gaussians[0]!.weight),
      },
      {
        id: 'prior-forgotten',
        label: 'Weights forgotten',
        explanation:
          'That compares the densities alone. The weights are the prior: multiply each density by its weight first.',
        value: ofBuilt(({ gaussians, probe }) => {
          const densities = probe.joints.map((joint, k) => joint / gaussians[k]!.weight);
          return densities[0]! / sum(densities);
        }),
      },
      {
        id: 'unnormalized',
        label: 'Not normalized',
        explanation:
          'That is weight times density for component 1. Divide it by the sum of those over all the components.',
        value: ofBuilt(({ probe }) => probe.joints[0]),
      },
    ],
  },
  {
    readout: 'overall-mean',
    title: 'The mean of the whole mixture',
    ignoresData: true,
    prompt: asking('What is the mean of the whole mixture, along the horizontal axis?'),
    answer: ofBuilt(({ overall }) => overall.mean[0]),
    scale: ({ built }) => (built?.overall.sd[0] ?? 0) / 2,
    problem: twoComponents,
    slips: [
      {
        id: 'weights-forgotten',
        label: 'Weights forgotten',
        explanation: 'That is the plain average of the means. A component counts as much as its weight.',
        value: ofBuilt(({ gaussians }) => sum(gaussians.map(({ mean }) => mean[0]!)) / gaussians.length),
      },
      {
        id: 'mode-for-mean',
        label: 'The tallest peak',
        explanation:
          'That is the center of the tallest component. The mean is the balance point of all of them.',
        value: ofBuilt(
          ({ gaussians }) =>
            gaussians.reduce((a, b) => (b.weight / b.sd[0]! > a.weight / a.sd[0]! ? b : a)).mean[0],
        ),
      },
    ],
  },
  {
    readout: 'overall-variance',
    title: 'The variance of the whole mixture',
    ignoresData: true,
    prompt: asking('What is the variance of the whole mixture, along the horizontal axis?'),
    answer: ofBuilt(({ overallVariance }) => overallVariance),
    problem: twoComponents,
    slips: [
      {
        id: 'within-only',
        label: 'Within only',
        explanation:
          'That is the average variance within a component. The means differ too: add their weighted variance.',
        value: ofBuilt(({ gaussians }) => sum(gaussians.map(({ weight, sd }) => weight * sd[0]! ** 2))),
      },
      {
        id: 'sd-for-variance',
        label: 'σ for σ²',
        explanation: 'That is the standard deviation σ. The variance is its square.',
        value: ofBuilt(({ overall }) => overall.sd[0]),
      },
    ],
  },
  {
    readout: 'parameters',
    title: 'The number of free parameters',
    ignoresData: true,
    prompt: (_, { k, dimensions }) =>
      `A mixture has ${plural(k, 'Gaussian component')} in ${plural(dimensions, 'dimension')}, each with its own weight, mean and covariance matrix. How many free parameters does BIC charge for?`,
    answer: ({ parameters }) => parameters,
    scale: () => 1,
    problem: (random) => {
      const k = wholeBetween(random, 2, 8);
      const heights = times(k, (index) => (index % 2) * 4);
      return { mode: 'build', data: NO_DATA, 'means-2': heights };
    },
    slips: [
      {
        id: 'every-weight',
        label: 'Every weight',
        explanation: 'That counts all K weights. They sum to 1, so the last one is not free.',
        value: ({ parameters }) => parameters + 1,
      },
      {
        id: 'whole-matrix',
        label: 'Whole matrix',
        explanation:
          'That counts every entry of each covariance matrix. It is symmetric, so an entry off the diagonal counts once.',
        value: ({ parameters, k, dimensions }) => parameters + (k * dimensions * (dimensions - 1)) / 2,
      },
    ],
  },
];
