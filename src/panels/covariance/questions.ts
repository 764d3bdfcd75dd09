import { sum, times } from '../../math/arrays';
import { pick, wholeBetween, type Random } from '../../math/random/random';
import { dataFrom } from '../../scenario/data';
import { short } from '../../ui/format';
import { coordinates } from '../../ui/wording';
import type { Question } from '../question';
import type { Values } from './inputs';
import type { Model } from './model';

function matrixText({ whole }: Model): string {
  return `a covariance matrix Σ with rows ${whole.covariance.map(coordinates).join(' and ')}`;
}

/** Whole entries, with a determinant that is easy to divide by. */
const EASY_MATRICES = [
  [2, 1, 1],
  [5, 2, 1],
  [2, 2, 4],
  [4, 2, 2],
  [5, 3, 2],
  [3, 1, 2],
  [3, 2, 3],
  [5, 4, 4],
  [4, 4, 5],
] as const;

function sign(random: Random): number {
  return pick(random, [-1, 1]);
}

function distanceProblem(random: Random): Partial<Values> {
  const [xx, size, yy] = pick(random, EASY_MATRICES);
  const xy = sign(random) * size;
  const mu = times(2, () => wholeBetween(random, 0, 3));
  return {
    mu,
    cov: [xx, xy, xy, yy],
    probe: mu.map((center) => center + sign(random) * wholeBetween(random, 1, 3)),
  };
}

/** Half the gap between the variances, and the covariance, are the legs of a whole-number right triangle. */
function eigenvalueProblem(random: Random): Partial<Values> {
  const [halfGap, size] = pick(random, [
    [0, 1],
    [0, 2],
    [0, 3],
    [1.5, 2],
    [3, 4],
    [4, 3],
  ] as const);
  const least = wholeBetween(random, 2, 7);
  const xy = sign(random) * size;
  const cov = [least + 2 * halfGap, xy, xy, least];
  return { cov: sign(random) > 0 ? cov : cov.toReversed() };
}

function dataProblem(random: Random): Partial<Values> {
  const n = wholeBetween(random, 4, 5);
  const column = (): number[] => {
    const values = times(n - 1, () => wholeBetween(random, 0, 6));
    // The last value makes the mean a whole number.
    return [...values, n - (sum(values) % n)];
  };
  return { data: dataFrom([column(), column()]), probe: [1, 5] };
}

export const questions: readonly Question<Values, Model>[] = [
  {
    readout: 'mahalanobis-squared',
    title: 'The probe’s squared Mahalanobis distance',
    prompt: (_, model) => {
      const [across, up] = model.pair.map((column) => model.names[column]);
      const setting = model.isFitted
        ? `Fit a Gaussian to ${across} and ${up} by maximum likelihood.`
        : `A Gaussian has its center at ${coordinates(model.plane.mean)} and ${matrixText(model)}.`;
      return `${setting} What is the squared Mahalanobis distance Δ² of the point ${coordinates(model.probe.at)}?`;
    },
    answer: ({ probe }) => probe.mahalanobis?.squared ?? null,
    problem: distanceProblem,
    slips: [
      {
        id: 'euclidean',
        label: 'Euclidean',
        explanation:
          'That is the squared Euclidean distance, which treats all directions alike. The Mahalanobis distance puts Σ⁻¹ between the two factors.',
        value: ({ probe }) => probe.euclideanSquared,
      },
      {
        id: 'euclidean-root',
        label: 'Euclidean',
        explanation:
          'That is the Euclidean distance, as a ruler gives it. The Mahalanobis distance counts standard deviations: Δ² = (x − μ)ᵀΣ⁻¹(x − μ).',
        value: ({ probe }) => probe.euclidean,
      },
      {
        id: 'correlation-ignored',
        label: 'Correlation ignored',
        explanation:
          'That divides by each variance but ignores the covariance, which tilts the ellipse. Invert the whole matrix.',
        value: ({ probe: { offset }, plane: { sds } }) =>
          (offset[0] / sds[0]) ** 2 + (offset[1] / sds[1]) ** 2,
      },
      {
        id: 'not-squared',
        label: 'Δ for Δ²',
        explanation: 'That is the distance Δ itself. The question asks for its square.',
        value: ({ probe }) => probe.mahalanobis?.distance ?? null,
      },
    ],
  },
  {
    readout: 'eigenvalue-1',
    title: 'The variance along the long axis',
    prompt: (_, model) =>
      `${model.isFitted ? 'Fit a Gaussian to the data by maximum likelihood.' : `A Gaussian has ${matrixText(model)}.`} What is the variance along its longest axis, the largest eigenvalue λ₁?`,
    answer: ({ whole }) => whole.eigen.values[0]!,
    problem: eigenvalueProblem,
    slips: [
      {
        id: 'diagonal',
        label: 'Diagonal entry',
        explanation:
          'That is the largest variance on the diagonal. A tilted ellipse is longer than that: solve |Σ − λI| = 0.',
        value: ({ whole }) => Math.max(...whole.covariance.map((row, i) => row[i]!)),
      },
      {
        id: 'sd-for-variance',
        label: 'σ for σ²',
        explanation: 'That is the standard deviation along the axis, √λ₁. An eigenvalue is a variance.',
        value: ({ whole }) => Math.sqrt(whole.eigen.values[0]!),
      },
    ],
  },
  {
    readout: 'cov-1-2',
    title: 'The covariance of the first two variables',
    prompt: (_, { isFitted, names, plane: { sds, correlation } }) =>
      isFitted
        ? `What is the maximum likelihood estimate of the covariance of ${names[0]} and ${names[1]}, the first two numbers of each point?`
        : `Two variables have standard deviations ${short(sds[0], 12)} and ${short(sds[1], 12)}, and correlation ${short(correlation, 12)}. What is their covariance?`,
    answer: ({ whole }) => whole.covariance[0]![1]!,
    problem: dataProblem,
    slips: [
      {
        id: 'n-minus-one',
        label: 'N − 1 for N',
        explanation:
          'That divides by N − 1, which gives the unbiased estimate. Maximum likelihood divides by N.',
        value: ({ isFitted, fit }) => (isFitted ? (fit?.corrected?.[0]![1] ?? null) : null),
      },
      {
        id: 'correlation',
        label: 'Correlation',
        explanation: 'That is the correlation ρ. The covariance keeps the units: it is ρσ₁σ₂.',
        value: ({ isFitted, fit, plane }) => (isFitted && fit ? fit.marginal(0, 1) : plane).correlation,
      },
    ],
  },
];
