import { density, type Interval } from '../../math/distributions/distribution';
import { probabilityBetween, standardDeviation } from '../../math/distributions/summaries';
import { pick, wholeBetween, type Random } from '../../math/random/random';
import { inFull } from '../../ui/format';
import { tex } from '../../ui/formula/tex';
import type { Question, Slip } from '../question';
import { keysOf } from './family';
import { inNumbers } from './formulas';
import { FAMILY_NAMES, type Values } from './inputs';
import type { Model } from './model';
import { densityStep, momentLine, quantileStep, rangeStep, shownBy } from './steps';
import { eventOf, symbolOf } from './wording';

function setting(values: Values, { family }: Model): string {
  const parameters = keysOf(family).map(
    (key) =>
      `${family.parameters[key].label.toLowerCase()} ${symbolOf(family, key)} = ${inFull(values[key])}`,
  );
  return `X has the ${FAMILY_NAMES[values.family]} distribution (${parameters.join(', ')}). ${family.story}`;
}

/** The values that each slip about a range counts, in place of the right ones. */
const COUNTED: Readonly<Record<string, (model: Model, values: Values) => Interval[] | null>> = {
  'ends-left-out': ({ distribution, low, high }) =>
    distribution.isDiscrete ? [[Math.floor(low) + 1, Math.ceil(high) - 1]] : null,
  'other-side': ({ distribution, low, high }) => {
    const step = distribution.isDiscrete ? 1 : 0;
    return [
      [-Infinity, low - step],
      [high + step, Infinity],
    ];
  },
  'end-alone': ({ distribution, low, high }) => {
    const end = low > -Infinity ? low : high;
    return distribution.isDiscrete && Number.isFinite(end) ? [[end, end]] : null;
  },
  cumulative: (_, { at }) => [[-Infinity, at]],
};

export function rangesOfSlip(id: string, model: Model, values: Values): Interval[] | null {
  return COUNTED[id]?.(model, values) ?? null;
}

function miscount(id: string, label: string, explanation: string): Slip<Values, Model> {
  const value = (model: Model, values: Values): number | null =>
    rangesOfSlip(id, model, values)?.reduce(
      (total, range) => total + probabilityBetween(model.distribution, ...range),
      0,
    ) ?? null;
  return { id, label, explanation, value };
}

function binomialProblem(random: Random): { family: 'binomial'; n: number; p: number } {
  return {
    family: 'binomial',
    n: wholeBetween(random, 3, 6),
    p: pick(random, [0.1, 0.2, 0.25, 0.3, 0.4, 0.5]),
  };
}

export const questions: readonly Question<Values, Model>[] = [
  {
    readout: 'probability',
    title: 'The probability of the range',
    ignoresData: true,
    prompt: (values, model) =>
      `${setting(values, model)} What is the probability that ${eventOf({ ...values, region: 'between' })}?`,
    hint: 'Mark which values are in the range, ends included. It may be less work to find the probability of the rest, and take that from 1.',
    solution: (model, values) => rangeStep(model, values, false),
    problem(random) {
      const counts = pick(random, [
        binomialProblem(random),
        { family: 'poisson', rate: wholeBetween(random, 1, 6) / 2 },
        { family: 'geometric', p: pick(random, [0.1, 0.2, 0.25, 0.4]) },
      ] as const);
      // A geometric count is always at least 1.
      const end = wholeBetween(random, 1, 3) + (counts.family === 'geometric' ? 1 : 0);
      return {
        ...counts,
        at: end,
        ...(random() < 0.6 ? { low: end, high: null } : { low: null, high: end }),
      };
    },
    slips: [
      miscount(
        'ends-left-out',
        'End left out',
        'That leaves out the end of the range. A count can equal its bound, and ≤ and ≥ include that value.',
      ),
      miscount(
        'other-side',
        'The other side',
        'That is the probability of missing the range. Take it from 1.',
      ),
      miscount(
        'end-alone',
        'One value only',
        'That is the probability of the end alone. Add those of the other values in the range.',
      ),
    ],
  },
  {
    readout: 'density',
    title: 'The mass or density at one value',
    ignoresData: true,
    prompt: (values, model) =>
      `${setting(values, model)} What is ${model.distribution.isDiscrete ? 'the probability that X is exactly' : 'the density at'} ${inFull(values.at)}?`,
    hint: 'Put the value into the family’s formula. For a count of successes: how likely is one order of them, and how many orders are there?',
    solution: (model, values) => densityStep(model, values, shownBy(model, values)),
    problem(random) {
      const trials = binomialProblem(random);
      const at = wholeBetween(random, 1, trials.n - 1);
      return { ...trials, at, low: at, high: at };
    },
    slips: [
      {
        id: 'one-order',
        label: 'One order only',
        explanation:
          'That is the probability of one order of the successes and failures. Multiply by the number of orders.',
        value: ({ density: mass }, { family, n, p, at }) =>
          family === 'binomial' && mass > 0 ? p ** at * (1 - p) ** (n - at) : null,
      },
      {
        id: 'chances-swapped',
        label: 'p and 1 − p swapped',
        explanation:
          'That counts failures. The successes take the power of p, and the failures the power of 1 − p.',
        value: ({ distribution }, { family, n, at }) =>
          family === 'binomial' ? density(distribution, n - at) : null,
      },
      miscount(
        'cumulative',
        'At most, not exactly',
        'That is the probability of this value or less. The question is about this value alone.',
      ),
    ],
  },
  {
    readout: 'quantile',
    title: 'The quantile',
    ignoresData: true,
    prompt: (values, model) =>
      `${setting(values, model)} What is the least x with P(X ≤ x) ≥ ${inFull(values.below)}?`,
    hint: 'Write down the probability at or below x, set it equal to the one given, and solve for x.',
    solution: (model, values) => {
      const step = quantileStep(model, values, shownBy(model, values));
      const { cumulative } = inNumbers(model.family, values);
      return cumulative && !model.distribution.isDiscrete
        ? { ...step, math: [tex`F(x) = ${cumulative} = ${inFull(values.below)}`, step.math].flat() }
        : step;
    },
    problem: (random) => ({
      family: 'exponential',
      rate: pick(random, [0.1, 0.2, 0.25, 0.5, 2, 4, 5]),
      below: pick(random, [0.1, 0.25, 0.75, 0.8, 0.9, 0.95]),
      low: null,
      high: 1,
    }),
    slips: [
      {
        id: 'wrong-tail',
        label: 'The other tail',
        explanation: 'That value has the given probability above it. A quantile has it at or below.',
        value: ({ distribution }, { below }) => distribution.upperQuantile(below),
      },
      {
        id: 'rate-as-scale',
        label: 'Rate as scale',
        explanation:
          'That takes λ for a scale. It is a rate: the faster events come, the shorter the wait, so divide by it.',
        value: ({ quantile, family, distribution }, { rate }) =>
          'rate' in family.parameters && !distribution.isDiscrete ? quantile * rate ** 2 : null,
      },
    ],
  },
  {
    readout: 'variance',
    title: 'The variance',
    ignoresData: true,
    prompt: (values, model) => `${setting(values, model)} What is the variance of X?`,
    hint: 'The variances of independent parts add up. And a variance is in the square of the units of X.',
    solution: (model, values) => ({
      text: 'The variance is the mean squared distance from the mean.',
      math: momentLine(model, values, shownBy(model, values), 'variance'),
    }),
    problem: (random) =>
      random() < 0.5
        ? { ...binomialProblem(random), n: 10 * wholeBetween(random, 1, 10), low: null, high: 5 }
        : {
            family: 'gamma',
            shape: wholeBetween(random, 2, 9),
            rate: pick(random, [0.1, 0.5, 2, 4, 5]),
            low: null,
            high: 1,
          },
    slips: [
      {
        id: 'sd-for-variance',
        label: 'The standard deviation',
        explanation: 'That is the standard deviation. The variance is its square.',
        value: ({ distribution }) => standardDeviation(distribution),
      },
      {
        id: 'mean-for-variance',
        label: 'The mean',
        explanation:
          'That is the mean, which says where X lies. The variance says how far it strays from there.',
        value: ({ distribution: { mean } }) => (mean !== null && mean > 0 ? mean : null),
      },
    ],
  },
];
