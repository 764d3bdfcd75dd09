import { times } from '../../math/arrays';
import { pick, wholeBetween, type Random } from '../../math/random/random';
import { dataFrom } from '../../scenario/data';
import { inFull, plural } from '../../ui/format';
import type { Question } from '../question';
import { priorForgotten } from '../slips';
import type { Values } from './inputs';
import type { Model } from './model';
import { meanFormula, scaleFormula, shapeFormula } from './steps';

function setting(values: Values, { prior, sample }: Model): string {
  const [mean, strength, shape, scale] = [prior.mean, prior.strength, prior.shape, prior.scale].map((value) =>
    inFull(value),
  );
  const summary = `${plural(sample.n, 'point')} with average ${inFull(sample.mean)} and standard deviation ${inFull(values['sample-sd'])} (which divides by N − 1)`;
  const seen = sample.n === 0 ? 'no points yet' : values['sample-size'] === null ? 'the data below' : summary;
  return `Points are Gaussian. Your prior for σ² is inverse-gamma, with shape ${shape} and scale ${scale}. Given σ², your prior for μ is Gaussian, with mean ${mean} and variance σ²/${strength}. You see ${seen}.`;
}

function problem(random: Random): Partial<Values> {
  const between = (low: number, high: number): number => wholeBetween(random, low, high);
  const center = between(5, 9);
  return {
    data: dataFrom([times(pick(random, [2, 4]), () => center + between(-3, 3))]),
    'prior-mean': between(0, 3),
    'prior-strength': between(1, 4),
    shape: between(1, 4),
    scale: between(1, 6),
  };
}

export const questions: readonly Question<Values, Model>[] = [
  {
    readout: 'posterior-mean',
    title: 'The posterior center of μ',
    prompt: (values, model) => `${setting(values, model)} Where is the posterior for μ centered?`,
    hint: 'Treat the prior as κ₀ earlier points at μ₀. The unknown σ scales both sides alike, so it drops out.',
    solution: (model) => ({
      text: 'Weight the prior mean by κ₀, and the data’s average by N.',
      math: meanFormula(model),
    }),
    problem,
    slips: [
      priorForgotten(
        'That is the average of the data alone. The prior counts as κ₀ more points at μ₀.',
        ({ sample }) => (sample.n > 0 ? sample.mean : null),
      ),
      {
        id: 'equal-weights',
        label: 'Equal weights',
        explanation: 'That is halfway between the prior mean and the average. They weigh κ₀ and N.',
        value: ({ sample, prior }) => (sample.n > 0 ? (sample.mean + prior.mean) / 2 : null),
      },
    ],
  },
  {
    readout: 'posterior-shape',
    title: 'The posterior shape for σ²',
    prompt: (values, model) =>
      `${setting(values, model)} The posterior for σ² is inverse-gamma too. What is its shape?`,
    hint: 'Each point’s density has σ in its denominator. What power of σ² is that?',
    solution: (model) => ({
      text: 'Each point brings 1/σ, which is σ² to the power −½.',
      math: shapeFormula(model),
    }),
    problem,
    slips: [
      {
        id: 'half-forgotten',
        label: 'Half forgotten',
        explanation: 'You added N. A point brings 1/σ and not 1/σ², so it adds only a half.',
        value: ({ prior, sample }) => prior.shape + sample.n,
      },
    ],
  },
  {
    readout: 'posterior-scale',
    title: 'The posterior scale for σ²',
    prompt: (values, model) =>
      `${setting(values, model)} The posterior for σ² is inverse-gamma too. What is its scale?`,
    hint: 'Two things speak of noise: how the points scatter around their average, and how far that average is from the prior mean.',
    solution: (model) => ({
      text: 'S is the sum of squared distances from the data’s average.',
      math: scaleFormula(model),
    }),
    problem,
    slips: [
      {
        id: 'surprise-forgotten',
        label: 'Surprise forgotten',
        explanation:
          'That has only the points’ own scatter. The distance of their average from μ₀ adds a term too.',
        value: ({ prior, sample }) => prior.scale + sample.squares / 2,
      },
      {
        id: 'half-forgotten',
        label: 'Half forgotten',
        explanation: 'The squares stand over 2σ² in the exponent, so only half of them is added.',
        value: ({ prior, posterior }) => 2 * posterior.scale - prior.scale,
      },
    ],
  },
];
