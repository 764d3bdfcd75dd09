import { inFull, resolved } from '../../ui/format';
import { factor, join, matrix, tex, vector, type Tex } from '../../ui/formula/tex';
import { coordinates } from '../../ui/wording';
import type { Question } from '../question';
import { correlationFormula } from './formulas';
import type { Values } from './inputs';
import type { Model } from './model';
import { dataProblem, distanceProblem, eigenvalueProblem, matrixProblem } from './problems';
import { sliceQuestions } from './sliceQuestions';
import { matrixText, pairSetting } from './wording';

export const questions: readonly Question<Values, Model>[] = [
  {
    readout: 'mahalanobis-squared',
    title: 'The probe’s squared Mahalanobis distance',
    prompt: (_, model) =>
      `${pairSetting(model)} What is the squared Mahalanobis distance Δ² of the point ${coordinates(model.probe.at)}?`,
    hint: 'Subtract the center, then put the inverse of the whole matrix between two copies of what is left.',
    solution: ({
      plane: {
        covariance: { xx, xy, yy },
      },
      probe: { offset, mahalanobis },
    }) => ({
      text: 'To invert a 2×2 matrix, swap its diagonal, change the sign of the rest, and divide by the determinant.',
      math: tex`\Delta^2=\frac1{${xx}\cdot${yy}-${factor(xy)}^2}${matrix([offset])}\allowbreak${matrix([
        [yy, -xy],
        [-xy, xx],
      ])}\allowbreak${vector(offset)}=\posterior{${mahalanobis && mahalanobis.squared}}`,
    }),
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
    title: 'The largest eigenvalue of the whole covariance matrix',
    prompt: (_, model) => {
      const { length } = model.names;
      if (length > 2)
        return `Fit a Gaussian to all ${length} columns by maximum likelihood, not to the plotted pair alone. What is the largest eigenvalue of its ${length}×${length} covariance matrix?`;
      return `${model.isFitted ? 'Fit a Gaussian to the data by maximum likelihood.' : `A Gaussian has ${matrixText(model)}.`} What is the variance along its longest axis, the largest eigenvalue λ₁?`;
    },
    hint: 'An eigenvalue, taken from each entry of the diagonal, makes the determinant zero.',
    solution: ({
      whole,
      names,
      plane: {
        covariance: { xx, xy, yy },
      },
    }) =>
      names.length > 2
        ? {
            text: `Past two columns this is work for a computer. These are all ${names.length} eigenvalues, the largest first.`,
            math: join(whole.eigen.values, ',\\ \\allowbreak '),
          }
        : {
            text: 'Solve |Σ − λI| = 0, which is a quadratic, and take the larger root.',
            math: [
              tex`(${xx}-\lambda)(${yy}-\lambda)-${factor(xy)}^2=0`,
              tex`\lambda_1=\frac{${xx}+${yy}}2+\sqrt{\Big(\frac{${xx}-${yy}}2\Big)^2+${factor(xy)}^2}=\posterior{${whole.eigen.values[0]!}}`,
            ],
          },
    problem: eigenvalueProblem,
    slips: [
      {
        id: 'diagonal',
        label: 'Diagonal entry',
        explanation:
          'That is the largest variance on the diagonal. A tilted ellipse is longer than that, since the covariances count too.',
        value: ({ whole }) => Math.max(...whole.covariance.map((row, i) => row[i]!)),
      },
      {
        id: 'sd-for-variance',
        label: 'σ for σ²',
        explanation:
          'That is the standard deviation along the axis. An eigenvalue is a variance, its square.',
        value: ({ whole }) => Math.sqrt(whole.eigen.values[0]!),
      },
      {
        id: 'plotted-pair',
        label: 'The plotted pair',
        explanation:
          'That is λ₁ of the two plotted columns, as in the figure. The question is about the matrix of all the columns.',
        isOccasional: true,
        value: ({ names, plane }) => (names.length > 2 ? plane.variances[0] : null),
      },
    ],
  },
  {
    readout: 'cov-1-2',
    title: 'The covariance of the first two variables',
    prompt: (_, { isFitted, names, plane: { sds, correlation } }) =>
      isFitted
        ? `What is the maximum likelihood estimate of the covariance of ${names[0]} and ${names[1]}, the first two numbers of each point?`
        : `Two variables have standard deviations ${inFull(sds[0])} and ${inFull(sds[1])}, and correlation ${inFull(correlation)}. What is their covariance?`,
    hint: 'It is the average product of the two deviations from the mean, and so the correlation with the units put back.',
    solution: ({ isFitted, fit, whole: { mean, covariance }, plane: { sds, correlation } }) => {
      const answer = covariance[0]![1]!;
      if (!isFitted || !fit)
        return {
          text: 'Multiply the correlation by both standard deviations.',
          math: tex`\Sigma_{12}=\rho\sigma_1\sigma_2=${correlation}\cdot${sds[0]}\cdot${sds[1]}=\posterior{${answer}}`,
        };
      const centered = (i: number): Tex => factor(resolved(mean[i]!, Math.sqrt(covariance[i]![i]!)));
      return {
        text: 'Subtract each column’s mean, multiply the two deviations of each point, and divide their sum by N.',
        math: tex`\hat\Sigma_{12}=\frac1N\sum_n(x_{n1}-${centered(0)})(x_{n2}-${centered(1)})=\frac{${fit.n * answer}}{${fit.n}}=\posterior{${answer}}`,
      };
    },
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
  {
    readout: 'correlation',
    title: 'The correlation of the plotted pair',
    prompt: (_, model) => `${pairSetting(model)} What is the correlation ρ of the two variables?`,
    hint: 'Take the units out of the covariance. The diagonal holds variances, not standard deviations.',
    solution: (model) => ({
      text: 'Divide the covariance by both standard deviations.',
      math: correlationFormula(model),
    }),
    problem: matrixProblem,
    slips: [
      {
        id: 'covariance',
        label: 'Covariance',
        explanation: 'That is the covariance, which has units. Divide it by both standard deviations.',
        value: ({ plane }) => plane.covariance.xy,
      },
      {
        id: 'variance-for-sd',
        label: 'σ² for σ',
        explanation: 'That divides by the two variances. Take their square roots first.',
        value: ({ plane: { covariance } }) => covariance.xy / covariance.xx / covariance.yy,
      },
    ],
  },
  ...sliceQuestions,
];
