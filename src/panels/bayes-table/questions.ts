import { sum, times } from '../../math/arrays';
import { normalized, type Weight } from '../../math/bayes/weight';
import { pick, wholeBetween, type Random } from '../../math/random/random';
import { short } from '../../ui/format';
import { inProse } from '../../ui/wording';
import type { Question } from '../question';
import { priorForgotten } from '../slips';
import type { Values } from './inputs';
import type { Model } from './model';
import { evidenceLine, jointLine, likelihoodLine, marginalLine, nextLine, posteriorLine } from './steps';
import { cellText, isSimple, outcomeOf, seenInWords, written } from './wording';

/** A larger table is read from the sheet, which stays on screen. */
const MOST_NUMBERS = 16;

const STORIES = [
  { hypotheses: ['Box A', 'Box B', 'Box C'], outcomes: ['Red', 'White'] },
  { hypotheses: ['Factory A', 'Factory B', 'Factory C'], outcomes: ['Faulty', 'Sound'] },
  { hypotheses: ['Bus', 'Train', 'Bicycle'], outcomes: ['Late', 'On time'] },
];
const PRIORS = [
  [1, 3],
  [3, 1],
  [1, 4],
  [2, 3],
  [7, 3],
  [1, 1, 2],
  [5, 3, 2],
  [1, 2, 2],
  [6, 3, 1],
];

function problem(random: Random, seen: readonly number[]): Partial<Values> {
  const [{ hypotheses, outcomes }, prior] = [pick(random, STORIES), pick(random, PRIORS)];
  const tenths = times(prior.length, () => wholeBetween(random, 1, 9));
  return {
    hypotheses: hypotheses.slice(0, prior.length),
    outcomes,
    prior,
    likelihood: tenths.flatMap((n) => [n, 10 - n]),
    seen,
  };
}

const given = (weight: Weight): string => (isSimple(weight) ? written(weight) : short(weight.value, 8));

/** The prior, and the likelihoods of the first outcome and of any that were seen. */
function setting({ table, names, clues, prior }: Model, usesSeen: boolean): string {
  const each = (weights: readonly Weight[], word: string): string =>
    inProse(weights.map((p, h) => `${given(p)} ${word} ${names[h]}`));
  const needed = clues.flatMap(({ name, outcomes, likelihood, counts }, index) =>
    outcomes.flatMap((outcome, y) =>
      (usesSeen && counts[y]! > 0) || index + y === 0
        ? `The chance of ${outcomeOf(clues.length, name, outcome)} is ${each(
            likelihood.map((row) => row[y]!),
            'under',
          )}.`
        : [],
    ),
  );
  const { weights } = table.clues[0]!;
  if (table.isJoint && clues.length === 1 && weights.flat().length <= MOST_NUMBERS) {
    const rows = weights.map((row, h) => `${names[h]}: ${row.map(cellText).join(', ')}`);
    return `A joint table has the columns ${inProse(clues[0]!.outcomes)}. Its rows are ${rows.join('; ')}.`;
  }
  if (table.isJoint || (needed.length + 1) * names.length > MOST_NUMBERS)
    return 'The numbers are in the table among the controls.';
  return `The prior is ${each(prior, 'for')}. ${needed.join(' ')}`;
}

function youSee(model: Model): string {
  if (model.observations === 0) return 'You have seen nothing yet.';
  return `You see ${inProse(seenInWords(model))}${model.observations > 1 ? ', independently given the hypothesis' : ''}.`;
}

const firstOutcome = ({ clues }: Model): string =>
  outcomeOf(clues.length, clues[0]!.name, clues[0]!.outcomes[0]!);
const firstColumn = ({ clues }: Model): number[] => clues[0]!.likelihood.map((row) => row[0]!.value);
const average = (model: Model): number => sum(firstColumn(model)) / model.names.length;

export const questions: readonly Question<Values, Model>[] = [
  {
    readout: 'posterior-1',
    title: 'The posterior chance of the first hypothesis',
    prompt: (_, model) =>
      `${setting(model, true)} ${youSee(model)} What is the chance of ${model.names[0]} now?`,
    hint: 'Make the table: prior, likelihood, their product. Then ask what share of all the products is this one.',
    solution: (model) => ({
      text: 'Multiply each prior by the likelihood of what you saw, D. Add the products, and divide the first by that sum.',
      math: [likelihoodLine(model, 0), evidenceLine(model), posteriorLine(model, 0)],
    }),
    problem: (random) => problem(random, pick(random, [[1], [1], [2], [1, 1]])),
    slips: [
      {
        id: 'likelihood-for-posterior',
        label: 'The likelihood',
        explanation:
          'That is the chance of what you saw, given the hypothesis. The question runs the other way.',
        value: ({ likelihood }) => likelihood[0]!.value,
      },
      {
        id: 'joint-unnormalized',
        label: 'Product left undivided',
        explanation: 'That is the prior times the likelihood. Divide it by the sum of all such products.',
        value: ({ products }) => products[0]!.value,
      },
      priorForgotten(
        'That would be right if all hypotheses began equally probable. Weigh each likelihood by its prior.',
        ({ likelihood }) => normalized(likelihood)?.[0]!.value ?? null,
      ),
    ],
  },
  {
    readout: 'marginal-1',
    title: 'The chance of the first outcome, before anything is seen',
    prompt: (_, model) =>
      `${setting(model, false)} Before anything is seen, what is the chance of ${firstOutcome(model)}?`,
    hint: 'The outcome can come about under each hypothesis. Find the chance of each way.',
    solution: (model) => ({
      text: 'Weigh the outcome’s chance under each hypothesis by the prior, and add.',
      math: marginalLine(model, 0),
    }),
    problem: (random) => problem(random, []),
    slips: [
      priorForgotten(
        'That is the plain average of the likelihoods. Weigh each by the prior of its hypothesis.',
        average,
      ),
      {
        id: 'one-way-only',
        label: 'One way only',
        explanation: 'That counts only the first hypothesis. Add what the others contribute.',
        value: ({ joint }) => joint[0]![0]!.value,
      },
    ],
  },
  {
    readout: 'next-1',
    title: 'The chance that the first outcome comes next',
    prompt: (_, model) =>
      `${setting(model, true)} ${youSee(model)} The same hypothesis holds for one more, independent observation. What is the chance that it is ${firstOutcome(model)}?`,
    hint: 'First update your belief in each hypothesis. Then let each have its say.',
    solution: (model) => ({
      text: 'Find each posterior from what you saw, D. Weigh the outcome’s chance under each hypothesis by it, and add.',
      math: [
        evidenceLine(model),
        posteriorLine(model, 0),
        ...(model.next ? [nextLine(model, 0, model.next, 0)] : []),
      ],
    }),
    problem: (random) => problem(random, [1]),
    slips: [
      {
        id: 'nothing-learned',
        label: 'Nothing learned',
        explanation:
          'That weighs the hypotheses by the prior. What you saw has changed your belief, so weigh them by the posterior.',
        value: ({ marginal }) => marginal[0]!.value,
      },
      {
        id: 'winner-only',
        label: 'The winner only',
        explanation: 'That treats the most probable hypothesis as certain. The others still have a say.',
        value: (model) => firstColumn(model)[model.leaders[0] ?? -1] ?? null,
      },
    ],
  },
  {
    readout: 'joint-1-1',
    title: 'The joint chance of the first hypothesis and the first outcome',
    prompt: (_, model) =>
      `${setting(model, false)} Before anything is seen, what is the chance of both ${model.names[0]} and ${firstOutcome(model)}?`,
    hint: 'First the hypothesis must be true, and then it must give the outcome.',
    solution: (model) => ({
      text: 'Multiply the prior by the chance of the outcome under that hypothesis.',
      math: jointLine(model, 0, 0),
    }),
    problem: (random) => problem(random, []),
    slips: [
      {
        id: 'conditional-for-joint',
        label: 'The conditional',
        explanation:
          'That is the chance of the outcome once the hypothesis is known to be true. It may not be.',
        value: (model) => firstColumn(model)[0]!,
      },
      {
        id: 'independence-assumed',
        label: 'Independence assumed',
        explanation:
          'That is the product of the two marginals, which is right only if they are independent. Use the chance of the outcome under this hypothesis.',
        value: ({ prior, marginal }) => prior[0]!.value * marginal[0]!.value,
      },
    ],
  },
];
