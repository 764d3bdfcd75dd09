import { ratio } from '../../math/arrays';
import {
  betaDensity,
  betaInterval,
  betaSd,
  betaTails,
  type Interval,
} from '../../math/special/incompleteBeta';
import { betaHighestDensity } from '../../math/distributions/betaHighestDensity';
import { betaBinomialMasses, betaBinomialSd, binomialMasses } from '../../math/distributions/binomial';
import { dirichletMode, logEvidence } from '../../math/distributions/dirichlet';
import type { PanelProps } from '../panel';
import type { Inputs, Values } from './inputs';

/** A Beta distribution over the coin's bias μ. */
export interface Belief {
  a: number;
  b: number;
  strength: number;
  mean: number;
  /** 1 − mean, with its own digits. */
  meanTails: number;
  sd: number;
  mode: number | null;
  density: (mu: number) => number;
}

export interface Model {
  n: number;
  prior: Belief;
  /** The likelihood, scaled to an area of 1. */
  likelihood: Belief;
  posterior: Belief;
  traces: Belief[];
  mle: number | null;
  interval: Interval;
  highestDensity: Interval[];
  threshold: { below: number; above: number; density: number };
  logEvidence: number;
  /** The shapes after one more head, and after one more tail. */
  oneMore: { a: number; b: number };
  future: { masses: number[]; mean: number; sd: number };
  /** The same forecast if μ were exactly the ML estimate. */
  plugIn: { masses: number[]; mean: number } | null;
}

export type Props = PanelProps<Inputs, Model>;

function belief(a: number, b: number): Belief {
  const strength = a + b;
  const mode = dirichletMode([a, b])?.[0] ?? null;
  return {
    a,
    b,
    strength,
    mean: a / strength,
    meanTails: b / strength,
    sd: betaSd(a, b),
    mode,
    density: betaDensity(a, b),
  };
}

export function model(values: Values): Model {
  const { alpha, beta, heads, tails, level, threshold, future } = values;
  const posterior = belief(alpha + heads, beta + tails);
  const { a, b } = posterior;
  const mle = ratio(heads, heads + tails);
  return {
    n: heads + tails,
    prior: belief(alpha, beta),
    likelihood: belief(heads + 1, tails + 1),
    posterior,
    traces: values['earlier-heads'].map((earlier, i) =>
      belief(alpha + earlier, beta + values['earlier-tails'][i]!),
    ),
    mle,
    interval: betaInterval(level, a, b),
    highestDensity: betaHighestDensity(level, a, b),
    threshold: { ...betaTails(threshold, a, b), density: posterior.density(threshold) },
    logEvidence: logEvidence([alpha, beta], [heads, tails]),
    oneMore: { a: a + 1, b: b + 1 },
    future: {
      masses: betaBinomialMasses(future, a, b),
      mean: future * posterior.mean,
      sd: betaBinomialSd(future, a, b),
    },
    plugIn: mle === null ? null : { masses: binomialMasses(future, mle), mean: future * mle },
  };
}

/** A flat posterior has no densest region to shade. */
export function shadesHighestDensity({ shade }: Values, { highestDensity }: Model): boolean {
  return shade === 'hdi' && highestDensity.length > 0;
}
