import { ratio, sum, sumOfOthers } from '../../math/arrays';
import { beta } from '../../math/distributions/beta';
import type { Distribution, Interval } from '../../math/distributions/distribution';
import { equalTailedInterval, standardDeviation } from '../../math/distributions/summaries';
import { betaBinomial } from '../../math/distributions/betaBinomial';
import { binomial } from '../../math/distributions/binomial';
import { dirichletMode, logEvidence } from '../../math/distributions/dirichlet';
import { distinguished } from '../../ui/chart/names';
import type { PanelProps } from '../panel';
import { categoryName, type Inputs, type Values } from './inputs';

export const FUTURE_ROLLS = 10;

/** The belief about one category's share. Against all the others together, it is Beta(shape, rest). */
export interface Share {
  distribution: Distribution;
  shape: number;
  rest: number;
  mean: number;
  /** 1 − mean, with its own digits. */
  meanOfRest: number;
  sd: number;
}

export interface Category {
  name: string;
  count: number;
  prior: Share;
  posterior: Share;
  mle: number | null;
  /** Its part of the joint mode. */
  map: number | null;
  interval: Interval;
}

export interface Model {
  n: number;
  priorStrength: number;
  posteriorStrength: number;
  /** How much of a prediction comes from the data, and how much from the prior. */
  weights: { data: number; prior: number };
  categories: Category[];
  chosen: Category;
  /** The chosen share's likelihood, with the other faces taken together, scaled to an area of 1. */
  likelihood: Distribution | null;
  /** Its posterior under a prior of the same mean and another strength. */
  posteriorAt: (strength: number) => Distribution;
  /** How often it comes up in the next `FUTURE_ROLLS` rolls, and the same if its share were exactly the ML estimate. */
  forecast: Distribution;
  plugIn: Distribution | null;
  /** The chance that it comes up in both of the next two rolls. */
  twiceRunning: number;
  /** Why there is no MAP estimate, where there is none. */
  whyNoMode: string;
  logEvidence: number;
}

export type Props = PanelProps<Inputs, Model>;

export function shareOf(shapes: readonly number[], k: number): Share {
  const [shape, rest] = [shapes[k]!, sumOfOthers(shapes, k)];
  const strength = shape + rest;
  const distribution = beta(shape, rest);
  return {
    distribution,
    shape,
    rest,
    mean: shape / strength,
    meanOfRest: rest / strength,
    sd: standardDeviation(distribution)!,
  };
}

export function model({ alpha, counts, labels, level, row }: Values): Model {
  const shapes = alpha.map((shape, k) => shape + counts[k]!);
  const [n, priorStrength, posteriorStrength] = [sum(counts), sum(alpha), sum(shapes)];
  const names = distinguished(labels.map(categoryName));
  const mode = dirichletMode(shapes);
  const categories = counts.map((count, k): Category => {
    const posterior = shareOf(shapes, k);
    return {
      name: names[k]!,
      count,
      prior: shareOf(alpha, k),
      posterior,
      mle: ratio(count, n),
      map: mode?.[k] ?? null,
      interval: equalTailedInterval(posterior.distribution, level),
    };
  });
  const chosen = categories[row - 1]!;
  const { count, mle, prior, posterior } = chosen;
  return {
    n,
    priorStrength,
    posteriorStrength,
    weights: { data: n / posteriorStrength, prior: priorStrength / posteriorStrength },
    categories,
    chosen,
    likelihood: n === 0 ? null : beta(count + 1, n - count + 1),
    posteriorAt: (strength) => beta(prior.mean * strength + count, prior.meanOfRest * strength + n - count),
    forecast: betaBinomial(FUTURE_ROLLS, posterior.shape, posterior.rest),
    plugIn: mle === null ? null : binomial(FUTURE_ROLLS, mle),
    twiceRunning: (posterior.mean * (posterior.shape + 1)) / (posteriorStrength + 1),
    whyNoMode: shapes.every((shape) => shape === 1) ? 'flat: no peak' : 'no single peak',
    logEvidence: logEvidence(alpha, counts),
  };
}

/** The pinned model, if it has as many categories, so that they can be set side by side. */
export function ghostOf({ values, pinned }: Props): Model | null {
  return pinned?.values.counts.length === values.counts.length ? pinned.model : null;
}

/** The student's slip, if it is a value of the chosen share, and so has a place in the figure. */
export function slipOnShare({ mistake }: Props): Props['mistake'] {
  return mistake?.readout === 'next-two' ? null : mistake;
}
