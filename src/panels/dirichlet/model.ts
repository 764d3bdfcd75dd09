import { sum, sumOfOthers } from '../../math/arrays';
import { betaBinomial } from '../../math/distributions/betaBinomial';
import { binomial } from '../../math/distributions/binomial';
import { dirichletMode, logEvidence } from '../../math/distributions/dirichlet';
import type { Distribution } from '../../math/distributions/distribution';
import { distinguished } from '../../ui/chart/names';
import { BETA_PRIOR } from '../belief/betaPrior';
import { conjugateUpdate, type ConjugateUpdate } from '../belief/conjugate';
import type { PanelProps } from '../panel';
import { categoryName, type Inputs, type Values } from './inputs';

export const FUTURE_ROLLS = 10;

/** Against all the others together, a category is one side of a coin. */
export interface Category extends ConjugateUpdate {
  name: string;
  count: number;
  /** Its part of the joint mode. */
  map: number | null;
}

export interface Model {
  n: number;
  priorStrength: number;
  posteriorStrength: number;
  /** How much of a prediction comes from the data, and how much from the prior. */
  weights: { data: number; prior: number };
  categories: Category[];
  chosen: Category;

  /**
   * How often the chosen one comes up in the next `FUTURE_ROLLS` rolls,
   * and the same if its share were exactly the ML estimate.
   */
  forecast: Distribution;
  plugIn: Distribution | null;
  /** The chance that it comes up in both of the next two rolls. */
  twiceRunning: number;
  /** Why there is no MAP estimate, where there is none. */
  whyNoMode: string;
  logEvidence: number;
}

export type Props = PanelProps<Inputs, Model>;

export function model({ alpha, counts, labels, level, row }: Values): Model {
  const shapes = alpha.map((shape, k) => shape + counts[k]!);
  const [n, priorStrength, posteriorStrength] = [sum(counts), sum(alpha), sum(shapes)];
  const names = distinguished(labels.map(categoryName));
  const mode = dirichletMode(shapes);
  const categories = counts.map((count, k): Category => ({
    ...conjugateUpdate(BETA_PRIOR, [alpha[k]!, sumOfOthers(alpha, k)], [count, n - count], level),
    name: names[k]!,
    count,
    map: mode?.[k] ?? null,
  }));
  const chosen = categories[row - 1]!;
  const { mle, posterior } = chosen;
  return {
    n,
    priorStrength,
    posteriorStrength,
    weights: { data: n / posteriorStrength, prior: priorStrength / posteriorStrength },
    categories,
    chosen,
    forecast: betaBinomial(FUTURE_ROLLS, posterior.a, posterior.b),
    plugIn: mle === null ? null : binomial(FUTURE_ROLLS, mle),
    twiceRunning: (posterior.mean * (posterior.a + 1)) / (posteriorStrength + 1),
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
