import { data, dataFrom } from '../../scenario/data';
import { choice, list, quantity, text } from '../../scenario/inputs';
import { count, level, MAX_MAGNITUDE, position, spread } from '../../scenario/quantities';
import { defineSpec, type ValuesOf } from '../../scenario/spec';
import { namedWeights } from './namedShapes';

export const MAX_POINTS = 1001;
const USUAL_POINTS = 101;

/** For each likelihood, the values that its unknown can have, and the range of a link that gives none. */
export const RANGES = {
  coin: { limits: [0, 1], usual: [0, 1] },
  counts: { limits: [0, Infinity], usual: [0, 10] },
  gaussian: { limits: [-Infinity, Infinity], usual: [-10, 10] },
  cauchy: { limits: [-Infinity, Infinity], usual: [-10, 10] },
} as const;

const range = { min: 0, max: MAX_MAGNITUDE };
const weights = {
  item: quantity({ label: 'Weight', initial: 1, ...range, slider: range }),
  maxLength: MAX_POINTS,
};

export const spec = defineSpec({
  id: 'grid',
  title: 'Any prior',
  inputs: {
    likelihood: choice({
      label: 'Unknown',
      options: {
        coin: 'A coin’s bias',
        counts: 'A rate of events',
        gaussian: 'A Gaussian mean',
        cauchy: 'A Cauchy location',
      },
      initial: 'coin',
    }),
    prior: list({
      label: 'Weights',
      initial: namedWeights('two-peaks', USUAL_POINTS, 'coin'),
      minLength: 2,
      ...weights,
    }),
    heads: count({ label: 'Heads', initial: 3 }),
    tails: count({ label: 'Tails', initial: 7 }),
    events: count({ label: 'Events', initial: 11 }),
    exposure: quantity({
      label: 'Exposure',
      initial: 4,
      min: 0,
      max: 1e12,
      slider: { min: 0.1, max: 100, scale: 'log' },
    }),
    data: data({ initial: dataFrom([[-4.1, 3.2, 3.9, 4.4]]), maxColumns: 1 }),
    sigma: spread({ label: 'Known noise', symbol: 'σ', initial: 2 }),
    scale: spread({ label: 'Known scale', symbol: 's', initial: 1 }),
    from: position({ label: 'Grid from', initial: 0 }),
    to: position({ label: 'Grid to', initial: 1 }),
    threshold: position({ label: 'Threshold', initial: 0.5 }),
    level: level('Interval holds'),
    // These three remember where the weights came from,
    // so that another grid can be filled from the same source.
    shape: choice({
      label: 'Shape',
      options: {
        flat: 'Flat',
        step: 'Step',
        triangle: 'Triangle',
        hump: 'One hump',
        'two-peaks': 'Two peaks',
        spike: 'Spike on a slab',
        formula: 'A formula',
        drawn: 'Drawn',
      },
      initial: 'two-peaks',
      cosmetic: true,
    }),
    formula: { ...text('Formula'), cosmetic: true },
    outline: list({ label: 'Outline', initial: [], minLength: 0, ...weights, cosmetic: true }),
    view: choice({
      label: 'View',
      options: { chart: 'Chart', table: 'Table' },
      initial: 'chart',
      cosmetic: true,
    }),
  },
  rules: [
    {
      keys: ['prior'],
      fault: ({ prior }) =>
        prior.some((weight) => weight > 0) ? null : 'The prior needs a weight above 0 on some point.',
    },
    {
      keys: ['from', 'to', 'likelihood'],
      fault: ({ likelihood, from, to }) => {
        const [least, greatest] = RANGES[likelihood].limits;
        if (from >= to) return `The grid must run upward, but it is from ${from} to ${to}.`;
        if (from < least)
          return `This unknown cannot be below ${least}, so the grid cannot run from ${from}.`;
        if (to > greatest)
          return `This unknown cannot be above ${greatest}, so the grid cannot run to ${to}.`;
        return to - from < Math.max(1e-100, 1e-11 * Math.abs(to))
          ? 'The ends of the grid are too close for its points to be told apart.'
          : null;
      },
    },
    {
      keys: ['exposure', 'events'],
      fault: ({ events, exposure }) =>
        events > 0 && exposure === 0 ? 'Events need an exposure above 0.' : null,
    },
  ],
  // The reader of formulas is not in the first download, so a link cannot be filled from one.
  linkFault: ({ prior, shape, formula }) =>
    !prior && (shape ? shape === 'formula' || shape === 'drawn' : formula)
      ? 'A formula or a drawing needs its weights in prior too. Enter it on the page, and share that link.'
      : null,
  implied: ({ likelihood = 'coin', from, to, prior, shape }) => {
    const [low, high] = RANGES[likelihood].usual;
    const grid = { from: low, to: high, threshold: ((from ?? low) + (to ?? high)) / 2 };
    const isNamed = shape && shape !== 'formula' && shape !== 'drawn';
    return isNamed && !prior ? { ...grid, prior: namedWeights(shape, USUAL_POINTS, likelihood) } : grid;
  },
});

export type Inputs = typeof spec.inputs;
export type Values = ValuesOf<Inputs>;
