import { sum, times } from '../../math/arrays';
import { wholeBetween, type Random } from '../../math/random/random';
import { inFull, short, whole } from '../../ui/format';
import { join, tex } from '../../ui/formula/tex';
import { inProse } from '../../ui/wording';
import type { Question, Slip } from '../question';
import { modeForMean, priorForgotten } from '../slips';
import type { Values } from './inputs';
import type { Model } from './model';
import { evidenceFormula, meanFormula, thresholdFormula } from './steps';
import { textFromLog, pointText } from './wording';

const MAX_LISTED = 12;

function setting(values: Values, model: Model): string {
  const { points, kind } = model;

  const grid =
    points.length <= MAX_LISTED
      ? `${inProse(points.map((point) => pointText(model, point)))}, with prior weights ${inProse(values.prior.map((weight) => short(weight, 10)))}`
      : `${whole(points.length)} evenly spaced points from ${inFull(values.from)} to ${inFull(values.to)}, with the prior weights under “Range, weights and threshold”`;
  return `The ${kind.unknown} is one of ${grid}. You see ${kind.seen(values)}.`;
}

function problem(random: Random, size = 3): Partial<Values> {
  const between = (low: number, high: number): number => wholeBetween(random, low, high);
  const prior = times(size, () => between(1, 9));
  return { from: 0.2, to: 0.8, prior, heads: between(1, 3), tails: between(0, 2), threshold: 0.5 };
}

function forgetting(read: (belief: Model['prior'], values: Values) => number | null): Slip<Values, Model>[] {
  return [
    priorForgotten(
      'That comes from the likelihood alone. Multiply each point’s likelihood by its prior weight first.',
      ({ update }, values) => (update?.alone ? read(update.alone, values) : null),
    ),
    {
      id: 'data-forgotten',
      label: 'Data forgotten',
      explanation:
        'That comes from the prior alone. Multiply each weight by the chance of the data at that point first.',
      value: ({ prior }, values) => read(prior, values),
    },
  ];
}

export const questions: readonly Question<Values, Model>[] = [
  {
    readout: 'mean',
    title: 'The posterior mean on the grid',
    prompt: (values, model) => `${setting(values, model)} What is the posterior mean?`,
    hint: 'Make a table: weight times likelihood for each point, divided by the sum. Then average the points by those shares.',
    solution: (model) => ({
      text: 'Divide each product by their sum, and average the points by the results.',
      math: [evidenceFormula(model), meanFormula(model)],
    }),
    problem,
    slips: [
      ...forgetting(({ mean }) => mean),
      modeForMean(
        'That is the most probable point. The mean averages all the points, each by its probability.',
        ({ posterior }) => posterior?.mode ?? null,
      ),
    ],
  },
  {
    readout: 'below-threshold',
    title: 'The chance that it is at or under the threshold',
    prompt: (values, model) =>
      `${setting(values, model)} What is the chance now that it is at or under ${inFull(values.threshold)}?`,
    hint: 'Find weight times likelihood for each point. What share of their sum belongs to the points that count?',
    solution: (model, values) => ({
      text: 'Add the products of the points that count, and divide by the sum of them all.',
      math: [evidenceFormula(model), thresholdFormula(model, values)],
    }),
    problem,
    slips: [
      ...forgetting((belief, { threshold }) => belief.tails(threshold).below),
      {
        id: 'not-normalized',
        label: 'Not divided',
        explanation: 'That is a sum of prior times likelihood. Divide it by the sum over all the points.',
        value: ({ threshold, update }) => threshold && threshold.below * Math.exp(update!.logEvidence),
      },
    ],
  },
  {
    readout: 'map',
    title: 'The most probable point (MAP)',
    prompt: (values, model) => `${setting(values, model)} Which point is now the most probable?`,
    hint: 'Multiply each weight by the likelihood at its point. Dividing by the sum would not change which is greatest.',
    solution(model) {
      const { points, update, posterior } = model;
      const products = points.map((_, i) => update && textFromLog(update.rowAt(i).product));
      const among =
        products.length <= MAX_LISTED ? [tex`\text{products: }${join(products, ',\\ \\allowbreak ')}`] : [];
      const mode = posterior?.mode ?? null;
      return {
        text: 'It is the point with the greatest product of prior and likelihood.',
        math: [
          ...among,
          tex`\hat\theta_{\mathrm{MAP}}=\posterior{${mode === null ? null : pointText(model, mode)}}`,
        ],
      };
    },
    problem: (random) => problem(random, 4),
    slips: forgetting(({ mode }) => mode),
  },
  {
    readout: 'log-evidence',
    title: 'The log evidence',
    prompt: (values, model) =>
      `${setting(values, model)} What is the natural log of the evidence? ${model.kind.evidenceNote ?? ''}`.trim(),
    hint: 'The evidence is the likelihood averaged over the prior. Make the weights sum to 1 first.',
    solution: (model) => ({
      text: 'Average the likelihood over the prior, and take the log.',
      math: [
        evidenceFormula(model),
        tex`\log p(\mathcal D)=\posterior{${model.update?.logEvidence ?? null}}`,
      ],
    }),
    problem,
    slips: [
      {
        id: 'weights-not-normalized',
        label: 'Raw weights',
        explanation:
          'You used the weights as they are. Divide them by their sum, so that they are probabilities.',
        value: ({ update }, { prior }) => update && update.logEvidence + Math.log(sum(prior)),
      },
      {
        id: 'best-for-average',
        label: 'The best point',
        explanation: 'That is the log-likelihood of the best point. The evidence averages over all of them.',
        value: ({ update }) => update && update.offset + Math.max(...update.logs),
      },
    ],
  },
];
