import { ratio, sum, sumOfOthers } from '../../math/arrays';
import { betaInterval, betaSd, type Interval } from '../../math/special/incompleteBeta';
import { dirichletMode, logEvidence } from '../../math/distributions/dirichlet';
import type { PanelProps } from '../panel';
import { categoryName, type Inputs, type Values } from './inputs';

/** The belief about one category's share. Against all the others together, it is Beta(shape, rest). */
export interface Share {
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
  /** Why there is no MAP estimate, where there is none. */
  whyNoMode: string;
  logEvidence: number;
}

export type Props = PanelProps<Inputs, Model>;

export function shareOf(shapes: readonly number[], k: number): Share {
  const [shape, rest] = [shapes[k]!, sumOfOthers(shapes, k)];
  const strength = shape + rest;
  return { shape, rest, mean: shape / strength, meanOfRest: rest / strength, sd: betaSd(shape, rest) };
}

export function model({ alpha, counts, labels, level, row }: Values): Model {
  const shapes = alpha.map((shape, k) => shape + counts[k]!);
  const [n, priorStrength, posteriorStrength] = [sum(counts), sum(alpha), sum(shapes)];
  const mode = dirichletMode(shapes);
  const categories = counts.map((count, k): Category => {
    const posterior = shareOf(shapes, k);
    return {
      name: categoryName(labels[k]!, k),
      count,
      prior: shareOf(alpha, k),
      posterior,
      mle: ratio(count, n),
      map: mode?.[k] ?? null,
      interval: betaInterval(level, posterior.shape, posterior.rest),
    };
  });
  return {
    n,
    priorStrength,
    posteriorStrength,
    weights: { data: n / posteriorStrength, prior: priorStrength / posteriorStrength },
    categories,
    chosen: categories[row - 1]!,
    whyNoMode: shapes.every((shape) => shape === 1) ? 'flat: no peak' : 'no single peak',
    logEvidence: logEvidence(alpha, counts),
  };
}

/** The pinned model, if it has as many categories, so that they can be set side by side. */
export function ghostOf({ values, pinned }: Props): Model | null {
  return pinned?.values.counts.length === values.counts.length ? pinned.model : null;
}
