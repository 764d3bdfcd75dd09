import { density } from '../../math/distributions/distribution';
import { poisson } from '../../math/distributions/poisson';
import { wholeBetween, type Random } from '../../math/random/random';
import { inFull, plural } from '../../ui/format';
import type { Question, Slip } from '../question';
import { meanForMode, modeForMean, priorForgotten } from '../slips';
import type { Values } from './inputs';
import type { Model } from './model';
import { evidenceOf } from './recordings';
import { forecastFormulas, meanFormula, modeFormula } from './steps';

function setting(values: Values): string {
  return `Events come at a steady rate λ. Your prior for it is Gamma, with shape ${inFull(values.shape)} and rate parameter ${inFull(values.rate)}. You see ${evidenceOf(values)}.`;
}

function problem(random: Random): Partial<Values> {
  const between = (low: number, high: number): number => wholeBetween(random, low, high);
  return { shape: between(1, 5), rate: between(1, 4), events: between(1, 9), exposure: between(1, 6) };
}

const dataAlone: Slip<Values, Model> = priorForgotten(
  'That is m/T, from the data alone: the prior was forgotten. It adds α events and an exposure of β.',
  (model) => model.mle,
);

export const questions: readonly Question<Values, Model>[] = [
  {
    readout: 'mean',
    title: 'The posterior mean of the rate',
    prompt: (values) => `${setting(values)} What is the posterior mean of λ?`,
    hint: 'Treat the prior as α earlier events in an earlier exposure of β.',
    solution: (model, values) => ({
      text: `The posterior is ${model.posterior.name}. Its mean is its shape over its rate parameter.`,
      math: meanFormula(model, values),
    }),
    problem,
    slips: [
      dataAlone,
      modeForMean(
        'That is the posterior’s peak. For its mean, take nothing from the shape.',
        (model) => model.posterior.distribution.mode,
      ),
      {
        id: 'upside-down',
        label: 'Upside down',
        explanation:
          'That is exposure for each event, which is a wait. A rate is events for each unit of exposure.',
        value: (model) => 1 / model.posterior.mean,
      },
    ],
  },
  {
    readout: 'map',
    title: 'The most probable rate (MAP)',
    prompt: (values) => `${setting(values)} Which rate is now the most probable (the MAP estimate)?`,
    hint: 'Find the posterior’s two parameters. Its density has the shape minus 1 as the power of λ.',
    solution: (model) => ({
      text: `The posterior is ${model.posterior.name}, and the MAP estimate is its peak.`,
      math: modeFormula(model),
    }),
    problem,
    slips: [
      dataAlone,
      meanForMode(
        'That is the posterior’s mean. For its peak, take 1 from the shape before you divide.',
        (model) => model.posterior.mean,
      ),
    ],
  },
  {
    readout: 'next-probability',
    title: 'The chance of exactly that many events',
    prompt: (values) =>
      `${setting(values)} What is the chance of exactly ${plural(values.next, 'event')} in a further exposure of ${inFull(values.future)}?`,
    hint: 'The rate is not known, so average the Poisson chance over the posterior. The integral is that of another Gamma density.',
    solution: (model, values) => ({
      text: `The posterior is ${model.posterior.name}, so the forecast is a negative binomial.`,
      math: forecastFormulas(model, values),
    }),
    problem: (random) => ({ ...problem(random), future: 1, next: 0 }),
    slips: [
      {
        id: 'doubt-forgotten',
        label: 'λ taken as known',
        explanation:
          'That is a Poisson at the posterior mean, as if the rate were known. Doubt about it makes the forecast wider.',
        value: (model, { future, next }) => density(poisson(model.posterior.mean * future), next),
      },
    ],
  },
];
