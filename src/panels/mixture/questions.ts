import { greatest } from 'd3-array';
import { ratio, sum, times } from '../../math/arrays';
import type { Gaussian } from '../../math/mixture/gaussians';
import { wholeBetween } from '../../math/random/random';
import { roundTo, simplestBetween } from '../../math/simplest';
import { NO_DATA } from '../../scenario/data';
import { plural, short } from '../../ui/format';
import { columnName, coordinates } from '../../ui/wording';
import type { Question } from '../question';
import type { Values } from './inputs';
import { extentOfColumn } from './listed';
import type { Model } from './model';
import { firstRound, twoClasses, twoComponents } from './problems';
import { bayesFormula, meanFormula, parametersFormula, updateFormulas, varianceFormula } from './steps';

function describe({ weight, mean, sd, correlation }: Gaussian, name: string): string {
  const inDigits = (numbers: readonly number[]): string => coordinates(numbers.map((one) => roundTo(one, 7)));
  const rhos = correlation.flatMap((row, i) => row.slice(i + 1));
  const rho = rhos.length > 0 ? `, ρ = ${inDigits(rhos)}` : '';
  const center = mean.map((value, i) => simplestBetween(value - 1e-7 * sd[i]!, value + 1e-7 * sd[i]!));
  return `${name} has weight ${short(weight, 6)}, mean ${coordinates(center)} and σ = ${inDigits(sd)}${rho}.`;
}

function setting(gaussians: readonly Gaussian[]): string {
  return `A mixture has ${plural(gaussians.length, 'Gaussian component')}. ${gaussians.map((one, k) => describe(one, `Component ${k + 1}`)).join(' ')}`;
}

function asking(question: string): Question<Values, Model>['prompt'] {
  return (_, { built }) =>
    built
      ? `${setting(built.gaussians)} ${question.replace('PROBE', coordinates(built.probe.at))}`
      : 'This question is about a mixture that is built by hand. Choose “Build by hand” to see it.';
}

const NEEDS_A_ROUND =
  'This question is about an E step on 20 points or fewer. Choose “One round by hand” to see one.';

/** What Bayes' rule is given at a point: the components, and each one's weight times its density there. */
type Terms = { gaussians: readonly Gaussian[]; joints: readonly number[] } | null;

/** The solution and the slips of a question on the posterior chance of the first component. */
function byBayesRule(
  termsOf: (model: Model) => Terms,
): Pick<Question<Values, Model>, 'hint' | 'solution' | 'slips'> {
  const reading =
    (read: (terms: NonNullable<Terms>) => number) =>
    (model: Model): number | null => {
      const terms = termsOf(model);
      return terms && read(terms);
    };
  return {
    hint: 'Use Bayes’ rule. Each weight is a prior, and each density at the point is a likelihood.',
    solution: (model) => {
      const { joints } = termsOf(model)!;
      return {
        text: 'Multiply each weight by its Gaussian’s density at the point. Then divide the first of these by their sum.',
        math: bayesFormula(joints, 0, ratio(joints[0]!, sum(joints))),
      };
    },
    slips: [
      {
        id: 'weight-alone',
        label: 'The weight',
        explanation:
          'That is the weight, the chance before the point is seen. Multiply each weight by its density at the point, where a wider Gaussian is lower.',
        value: reading(({ gaussians }) => gaussians[0]!.weight),
      },
      {
        id: 'prior-forgotten',
        label: 'Weights forgotten',
        explanation:
          'That compares the densities alone. The weights are the prior: multiply each density by its weight first.',
        value: reading(({ gaussians, joints }) => {
          const densities = joints.map((joint, k) => joint / gaussians[k]!.weight);
          return densities[0]! / sum(densities);
        }),
      },
      {
        id: 'unnormalized',
        label: 'Not normalized',
        explanation: 'That is the first weight times its density. Divide it by the sum of all such products.',
        value: reading(({ joints }) => joints[0]!),
      },
    ],
  };
}

export const questions: readonly Question<Values, Model>[] = [
  {
    readout: 'responsibility-1',
    title: 'The chance that component 1 made the point',
    ignoresData: true,
    prompt: asking('A point is drawn at PROBE. What is the chance that it came from component 1?'),
    problem: twoComponents,
    ...byBayesRule(({ built }) => built && { gaussians: built.gaussians, joints: built.probe.joints }),
  },
  {
    readout: 'responsibility-1-of-1',
    title: 'The responsibility of component 1 for the first point',
    ignoresData: true,
    prompt: ({ data }, { byHand }) =>
      byHand
        ? `${setting(byHand.before)} In the E step, what is component 1’s responsibility for the point at ${coordinates(data.columns.map((column) => column[0]!))}?`
        : NEEDS_A_ROUND,
    problem: firstRound,
    ...byBayesRule(
      ({ byHand }) =>
        byHand && { gaussians: byHand.before, joints: byHand.components.map((one) => one.firstJoint) },
    ),
  },
  {
    readout: 'new-mean-1-1',
    title: 'The mean that the M step gives component 1',
    ignoresData: true,
    prompt: ({ data }, { byHand, dimensions }) =>
      byHand
        ? `After an E step, component 1’s responsibilities for the points at ${Array.from(data.columns[0]!, (x) => short(x, 12)).join(', ')} are ${Array.from(byHand.components[0]!.responsibilities, (share) => short(share, 6)).join(', ')}. What mean does the M step give it${dimensions > 1 ? ` in ${columnName(data, 0)}` : ''}?`
        : NEEDS_A_ROUND,
    hint: 'It is an average in which each point counts as much as its responsibility.',
    solution: (model) => ({
      text: 'Add up each point times its responsibility, and divide by the sum of the responsibilities.',
      math: updateFormulas(model).mean,
    }),
    problem: firstRound,
    slips: [
      {
        id: 'over-all-points',
        label: 'Divided by N',
        explanation:
          'That divides by the number of points. Divide by the sum of the responsibilities, the points that this component holds.',
        value: ({ byHand, n }) => byHand && byHand.components[0]!.sums[0]! / n,
      },
      {
        id: 'plain-average',
        label: 'Plain average',
        explanation:
          'That is the average of all the points. Each should count only as much as its responsibility.',
        value: ({ byHand }, values) => byHand && extentOfColumn(values, 0).mean,
      },
    ],
  },
  {
    readout: 'class-chance-1',
    title: 'The chance that the point is of the first class',
    ignoresData: true,
    prompt: (_, { known }) =>
      known
        ? `One Gaussian is fitted to each class, and weighted by its share of the points. ${known.plotted.gaussians.map((one, c) => describe(one, `Class ${known.labels[c]}`)).join(' ')} What is the chance that a new point at ${coordinates(known.probe.at)} is of class ${known.labels[0]}?`
        : 'This question is about known classes. Choose “Penguins, by species” to see some.',
    problem: twoClasses,
    ...byBayesRule(
      ({ known }) => known && { gaussians: known.plotted.gaussians, joints: known.probe.joints },
    ),
  },
  {
    readout: 'overall-mean',
    title: 'The mean of the whole mixture',
    ignoresData: true,
    prompt: asking('What is the mean of the whole mixture, along the horizontal axis?'),
    hint: 'A point comes from each component as often as its weight says. Average over that choice.',
    solution: ({ built }) => ({
      text: 'Weigh each component’s mean by its weight.',
      math: meanFormula(built!),
    }),
    problem: twoComponents,
    slips: [
      {
        id: 'weights-forgotten',
        label: 'Weights forgotten',
        explanation: 'That is the plain average of the means. A component counts as much as its weight.',
        value: ({ built, k }) => built && sum(built.gaussians.map(({ mean }) => mean[0]!)) / k,
      },
      {
        id: 'mode-for-mean',
        label: 'The tallest peak',
        explanation:
          'That is the center of the tallest component. The mean is the balance point of all of them.',
        value: ({ built }) =>
          built && greatest(built.gaussians, ({ weight, sd }) => weight / sd[0]!)!.mean[0]!,
      },
    ],
  },
  {
    readout: 'overall-variance',
    title: 'The variance of the whole mixture',
    ignoresData: true,
    prompt: asking('What is the variance of the whole mixture, along the horizontal axis?'),
    hint: 'Points vary for two reasons: within a component, and because the components’ means differ.',
    solution: ({ built }) => ({
      text: 'Find the mean first. Each component then adds its own variance and its squared distance from that mean.',
      math: [meanFormula(built!), varianceFormula(built!)],
    }),
    problem: twoComponents,
    slips: [
      {
        id: 'within-only',
        label: 'Within only',
        explanation:
          'That is the average variance within a component. The means differ too: add their weighted variance.',
        value: ({ built }) => built && sum(built.gaussians.map(({ weight, sd }) => weight * sd[0]! ** 2)),
      },
      {
        id: 'sd-for-variance',
        label: 'σ for σ²',
        explanation: 'That is the standard deviation σ. The variance is its square.',
        value: ({ built }) => built && built.overall.sd[0]!,
      },
    ],
  },
  {
    readout: 'parameters',
    title: 'The number of free parameters',
    ignoresData: true,
    prompt: (_, { k, dimensions }) =>
      `A mixture has ${plural(k, 'Gaussian component')} in ${plural(dimensions, 'dimension')}, each with its own weight, mean and covariance matrix. How many free parameters does BIC charge for?`,
    hint: 'Count the weights, the means and the covariances apart, and leave out any number that the others fix.',
    solution: (model) => ({
      text: 'The last weight follows from the others, and a covariance matrix is symmetric.',
      math: parametersFormula(model),
    }),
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
