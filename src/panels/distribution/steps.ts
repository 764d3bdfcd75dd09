import type { Tails } from '../../math/distributions/distribution';
import { inFull, short } from '../../ui/format';
import type { StepData } from '../../ui/formula/Step';
import { beside, join, raw, tex, type Tex } from '../../ui/formula/tex';
import { readoutNamed, textOf } from '../readout';
import { fittedKeys } from './fitting';
import { inFormula, inNumbers, inSymbols } from './formulas';
import type { Values } from './inputs';
import { innerRange, type Model } from './model';
import { readouts } from './readouts';
import { chanceText } from './wording';

/** A readout as the page shows it. */
type Shown = (name: string) => string;

export function shownBy(model: Model, values: Values): Shown {
  const all = readouts(model, values);
  return (name) => textOf(readoutNamed(all, name));
}

export function densityStep({ family, distribution }: Model, values: Values, shown: Shown): StepData {
  const { isDiscrete, support } = distribution;
  const { at } = values;
  const of = (x: Tex | string): Tex => (isDiscrete ? tex`P(X=${x})` : tex`p(${x})`);
  const isInside = isDiscrete
    ? Number.isInteger(at) && at >= support[0] && at <= support[1]
    : at > support[0] && at < support[1];
  const where = support.every((end) => !Number.isFinite(end))
    ? 'for any x'
    : `for ${isDiscrete ? 'whole numbers' : 'x'} from ${short(support[0], 7)} ${support[1] < Infinity ? `to ${short(support[1], 7)}` : 'up'}`;
  return {
    title: isDiscrete ? 'The probability of one value' : 'The density',
    text: `The formula holds ${where}. ${isDiscrete ? 'These probabilities add up to 1.' : 'A density is probability per unit of x, and so may exceed 1. Any one value has probability 0.'}`,
    math: [
      tex`${of(raw('x'))} = ${inSymbols(family).density}`,
      tex`${of(inFull(at))} = ${isInside ? tex`${inNumbers(family, values, at).density} =` : raw('')} ${shown('density')}`,
    ],
  };
}

function cumulativeStep({ family, distribution: { isDiscrete } }: Model): StepData {
  const { cumulative } = inSymbols(family);
  const definition = raw(isDiscrete ? '\\sum_{j \\le x} P(X=j)' : '\\int_{-\\infty}^{x} p(t)\\,dt');
  const how = !cumulative
    ? 'It is looked up in a table, or computed.'
    : cumulative.shape.includes('\\Phi')
      ? 'Φ is that of the standard Gaussian, which tables list.'
      : `The last formula holds where the first step’s does.`;
  return {
    title: 'Add it up from the left',
    text: `The cumulative function F gives the probability at or below x. ${how}`,
    math: tex`F(x) = P(X \le x) = ${definition} ${cumulative ? tex`= ${cumulative}` : raw('')}`,
  };
}

/** A tail has no more right digits than this. */
const MAX_DIGITS = 12;

/** The probability of the range, or of both tails, from the cumulative function. */
export function rangeStep(model: Model, values: Values, isTails: boolean): StepData {
  const { distribution, low, high } = model;
  const { isDiscrete } = distribution;

  const [from, to] = innerRange(isDiscrete, low, high, isTails).map((end) =>
    isDiscrete ? Math.floor(end) : end,
  ) as [number, number];
  const [left, right] = [distribution.tails(from), distribution.tails(to)];
  const answer = tex`\posterior{${chanceText(isTails ? model.inTails : model.between, values)}}`;
  // Far out on the right both values of F round to 1, and the upper tails have the digits.
  const usesUpper = left.above < 0.01 || high === Infinity;
  // Two terms that agree in their first digits need as many more, or their difference would not show.
  const larger = usesUpper ? left.above : right.below;
  const agreed = isTails || model.between.p === 0 ? 0 : Math.floor(Math.log10(larger / model.between.p));
  const digits = Number(values.digits) + Math.max(0, agreed);
  const chanceIn = (p: number, complement: number): string =>
    chanceText({ p, complement }, { digits: Math.min(digits, MAX_DIGITS) });
  const F = (x: number): Tex => tex`F(${inFull(x)})`;
  const lower = (x: number, { below, above }: Tails): [Tex, string] => [F(x), chanceIn(below, above)];
  const upper = (x: number, { below, above }: Tails): [Tex, string] => [
    tex`\bigl(1-${F(x)}\bigr)`,
    chanceIn(above, below),
  ];
  const terms = isTails
    ? [low > -Infinity && lower(from, left), high < Infinity && upper(to, right)]
    : usesUpper
      ? [low > -Infinity && upper(from, left), high < Infinity && upper(to, right)]
      : [lower(to, right), low > -Infinity && lower(from, left)];
  const used = from > to ? [] : terms.filter((term) => !!term);
  const sign = isTails ? '+' : '-';
  const worked = [
    join(
      used.map(([symbols]) => symbols),
      sign,
    ),
    join(
      used.map(([, number]) => number),
      sign,
    ),
  ].slice(0, digits > MAX_DIGITS ? 1 : used.length);
  const ends = [
    low > -Infinity && tex`X ${raw(isTails ? '\\le' : '\\ge')} ${inFull(low)}`,
    high < Infinity && tex`X ${raw(isTails ? '\\ge' : '\\le')} ${inFull(high)}`,
  ].filter((end) => !!end);
  const event =
    ends.length === 0
      ? raw(isTails ? '\\varnothing' : '-\\infty < X < \\infty')
      : ends.length === 2 && !isTails
        ? tex`${inFull(low)} \le X \le ${inFull(high)}`
        : join(ends, '\\text{ or }');
  return {
    title: isTails ? 'Add the two tails' : 'The probability of the range',
    text: isDiscrete
      ? 'The ends count. F includes its own x, so “at least k” is 1 − F(k − 1), and not 1 − F(k).'
      : 'It is the area under the density, which F has already added up. It makes no difference whether the ends count.',
    math: join([tex`P(${event})`, ...worked, answer], '='),
  };
}

export function quantileStep({ distribution, quantile }: Model, values: Values, shown: Shown): StepData {
  const level = (k: number): Tex =>
    tex`F(${inFull(k)}) = ${chanceText({ p: distribution.tails(k).below, complement: distribution.tails(k).above }, values)}`;
  const isStep = distribution.isDiscrete && values.below > 0 && values.below < 1;
  return {
    title: 'From a probability back to a value',
    text: distribution.isDiscrete
      ? 'F climbs in steps, so the quantile is the least x at which it reaches the probability.'
      : 'The quantile reads F backward: it is the x with that much probability at or below it.',
    math: [
      ...(isStep ? [beside(level(quantile - 1), level(quantile))] : []),
      tex`F^{-1}(${inFull(values.below)}) = ${shown('quantile')}`,
    ],
  };
}

export function momentLine(
  { family, distribution }: Model,
  values: Values,
  shown: Shown,
  moment: 'mean' | 'variance',
): Tex {
  const name = raw(moment === 'mean' ? '\\mathrm{E}[X]' : '\\mathrm{Var}[X]');
  const value = distribution[moment];
  if (value === null) return tex`${name}\text{ is undefined}`;
  // The formula fails where the moment is infinite, and where a population of one leaves nothing to vary.
  if (value === Infinity || (value === 0 && moment === 'variance')) return tex`${name} = ${shown(moment)}`;
  const [symbols, numbers] = [inSymbols(family)[moment], inNumbers(family, values)[moment]];
  const isOneSymbol = /^\{[^{}]*\}$/.test(symbols.shape);
  return join([name, symbols, ...(isOneSymbol ? [] : [numbers]), shown(moment)], '=');
}

function fitSteps({ family, data, distribution }: Model, shown: Shown): StepData[] {
  if (!data) return [];
  const { fit } = data;
  const term = raw(distribution.isDiscrete ? 'P(X=x_i)' : 'p(x_i)');
  const total = tex`\log L = \sum_{i=1}^{${short(data.tally.size)}} \log ${term}`;
  const title = 'Fit it by maximum likelihood';
  if (typeof fit === 'string') return [{ title, text: `This family has no fit. ${fit}`, math: total }];
  const keys = fittedKeys(family);
  return [
    {
      title,
      text: `Choose the parameters that make the data most probable. ${family.fitMethod}`,
      math: [
        beside(
          ...keys.map(
            (key) => tex`\hat{${raw(family.parameters[key].symbol)}} = \data{${shown(`fit-${key}`)}}`,
          ),
        ),
        tex`${total} = ${shown('log-likelihood')}`,
      ],
    },
    {
      title: 'Charge for each parameter',
      text: family.isIrregular
        ? 'AIC assumes a smooth peak. This family’s maximum is at an edge or on whole numbers, so it is left out of the ranking.'
        : 'More parameters can fit better by chance alone. AIC charges 2 for each, and the lowest is best. A gap under 2 says little.',
      math: tex`\mathrm{AIC} = 2 \cdot \text{parameters} - 2\log L = 2 \cdot ${keys.length} - 2 \cdot ${inFormula(Number(fit.logLikelihood.toPrecision(6)))} = ${shown('aic')}`,
    },
  ];
}

export function steps(model: Model, values: Values): StepData[] {
  const shown = shownBy(model, values);
  return [
    densityStep(model, values, shown),
    cumulativeStep(model),
    rangeStep(model, values, values.region === 'tails'),
    quantileStep(model, values, shown),
    {
      title: 'Its center and its spread',
      text: `The mean is where the distribution balances, and the variance is the mean squared distance from there. ${model.family.heavyTail ?? ''}`,
      math: [momentLine(model, values, shown, 'mean'), momentLine(model, values, shown, 'variance')],
    },
    ...fitSteps(model, shown),
  ];
}
