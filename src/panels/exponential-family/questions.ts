import { pick } from '../../math/random/random';
import { plural } from '../../ui/format';
import { beside, tex } from '../../ui/formula/tex';
import { coordinates } from '../../ui/wording';
import type { Question } from '../question';
import { FAMILIES } from './families/list';
import type { Asked } from './family';
import type { FamilyName, Values } from './inputs';
import type { Model } from './model';
import { amount, tuple } from './wording';

const FORM = 'In the form h(x) exp{ηᵀT(x) − A(η)}';

function setting(values: Values, { family }: Model): string {
  return `${family.setting(values)} ${family.form(values)} ${FORM}`;
}

/**
 * A question's problems and slips, gathered from the families.
 * `shown` is the view that its answer is seen in.
 */
function posed(
  readout: Asked,
  shown: Partial<Values>,
): Pick<Question<Values, Model>, 'readout' | 'ignoresData' | 'problem' | 'slips'> {
  const names = (Object.keys(FAMILIES) as FamilyName[]).filter((name) => FAMILIES[name].slips[readout]);
  return {
    readout,
    ignoresData: true,
    problem: (random) => {
      const family = pick(random, names);
      return { family, ...FAMILIES[family].problem(random), ...shown };
    },
    slips: names.flatMap((name) =>
      FAMILIES[name].slips[readout]!.map((slip) => ({
        ...slip,
        isOccasional: true,
        value: (model: Model, values: Values) => (values.family === name ? slip.value(model, values) : null),
      })),
    ),
  };
}

function slopeQuestion(index: 0 | 1): Question<Values, Model> {
  const symbolIn = ({ parameters }: Model): string => parameters[index]?.names.symbol ?? 'η₂';
  return {
    ...posed(index === 0 ? 'mean-statistic-1' : 'mean-statistic-2', { view: 'slope', along: index + 1 }),
    title: `The slope of A along the ${index === 0 ? 'first' : 'second'} natural parameter`,
    prompt: (values, model) => `${setting(values, model)}, what is the slope of A along ${symbolIn(model)}?`,
    hint: 'You need not differentiate: the slope of A is the mean of the statistic that this parameter multiplies.',
    solution: ({ family, parameters }, values) => ({
      text: 'The slope of A is the mean of the statistic.',
      math: tex`\mathbb E[${parameters[index]?.names.statistic ?? null}]=${family.worked(values).means[index] ?? null}=\posterior{${amount(parameters[index]?.mean ?? null)}}`,
    }),
  };
}

export const questions: readonly Question<Values, Model>[] = [
  {
    ...posed('eta-1', {}),
    title: 'The first natural parameter',
    prompt: (values, model) => `${setting(values, model)}, what is ${model.parameters[0]!.names.symbol}?`,
    hint: 'Write the probability as the exponential of its log, and see what multiplies the statistic.',
    solution: ({ family, parameters }, values) => ({
      text: 'In the log of the probability, this is what multiplies the statistic.',
      math: tex`${parameters[0]!.names.symbol}=${family.worked(values).eta}=\posterior{${amount(parameters[0]!.eta)}}`,
    }),
  },
  slopeQuestion(0),
  slopeQuestion(1),
  {
    ...posed('log-partition', { view: 'slope' }),
    title: 'The log normalizer A',
    prompt: (values, model) => `${setting(values, model)}, what is A for one observation?`,
    hint: 'In the log of the probability, find the part that has the parameter but no x, and mind the sign.',
    solution: ({ family, logPartition }, values) => ({
      text: 'In the log of the probability, A is minus the part that has the parameter but no x.',
      math: tex`A=${family.worked(values).logPartition}=\posterior{${amount(logPartition)}}`,
    }),
  },
  {
    ...posed('mle-eta-1', { view: 'twin' }),
    title: 'The maximum likelihood estimate of the first natural parameter',
    prompt: (values, { family, data, parameters }) =>
      `${family.form(values)} Of ${plural(data.n, 'observation')} you know only that T sums to ${coordinates(data.totals)}. ${FORM}, what is the maximum likelihood estimate of ${parameters[0]!.names.symbol}?`,
    hint: 'Make the mean of T equal to its average in the data. Then turn that usual parameter into the natural one.',
    solution: ({ family, parameters, averages, estimate, fittedEta }, values) => ({
      text: 'The best fit has the data’s average as its mean of T. That gives the usual parameters, and they give η.',
      math: beside(
        tex`${family.formulas.mean}=\data{${averages && tuple(averages)}}`,
        tex`${parameters[0]!.names.symbol}=${family.worked({ ...values, ...estimate }).eta}=\posterior{${amount(fittedEta && fittedEta[0]!)}}`,
      ),
    }),
  },
];
