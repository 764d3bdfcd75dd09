import { ratio } from '../../math/arrays';
import { coinLogBayesFactor, coinLogLikelihood } from '../../math/bayes/coin';
import { beta } from '../../math/distributions/beta';
import { betaBinomial } from '../../math/distributions/betaBinomial';
import { binomial } from '../../math/distributions/binomial';
import { logEvidence } from '../../math/distributions/dirichlet';
import { density, type Distribution, type Interval, type Tails } from '../../math/distributions/distribution';
import {
  equalTailedInterval,
  highestDensityRegion,
  standardDeviation,
} from '../../math/distributions/summaries';
import { short } from '../../ui/format';
import type { Belief } from '../belief/BeliefChart';
import type { PanelProps } from '../panel';
import type { Inputs, Values } from './inputs';

/** A Beta distribution over the coin's bias μ. */
export interface CoinBelief extends Belief {
  a: number;
  b: number;
  strength: number;
  mean: number;
  /** 1 − mean, with its own digits. */
  meanTails: number;
  sd: number;
}

export interface Model {
  n: number;
  prior: CoinBelief;
  /** The likelihood, scaled to an area of 1. Null with no flips. */
  likelihood: Distribution | null;
  logLikelihood: (mu: number) => number;
  posterior: CoinBelief;
  posteriorAt: (strength: number) => Distribution;
  traces: Distribution[];
  mle: number | null;
  interval: Interval;
  highestDensity: Interval[];
  threshold: Tails & { density: number; logBayesFactor: number };
  logEvidence: number;
  forecast: Distribution;
  /** The forecast's chance of exactly `future-heads`. */
  chanceOfChosen: number;
  /** The same forecast if μ were exactly the ML estimate. */
  plugIn: Distribution | null;
}

export type Props = PanelProps<Inputs, Model>;

function belief(a: number, b: number): CoinBelief {
  const [distribution, strength] = [beta(a, b), a + b];
  const name = `Beta(${short(a)}, ${short(b)})`;
  return {
    distribution,
    name,
    a,
    b,
    strength,
    mean: a / strength,
    meanTails: b / strength,
    sd: standardDeviation(distribution)!,
  };
}

export function model(values: Values): Model {
  const { heads, tails, level, threshold, future } = values;
  const prior = belief(values.alpha, values.beta);
  const posterior = belief(prior.a + heads, prior.b + tails);
  const { distribution } = posterior;
  const mle = ratio(heads, heads + tails);
  const forecast = betaBinomial(future, posterior.a, posterior.b);
  return {
    n: heads + tails,
    prior,
    likelihood: mle === null ? null : beta(heads + 1, tails + 1),
    logLikelihood: (mu) => coinLogLikelihood(heads, tails, mu),
    posterior,
    posteriorAt: (strength) => beta(prior.mean * strength + heads, prior.meanTails * strength + tails),
    traces: values['earlier-heads'].map((earlier, i) =>
      beta(prior.a + earlier, prior.b + values['earlier-tails'][i]!),
    ),
    mle,
    interval: equalTailedInterval(distribution, level),
    highestDensity: highestDensityRegion(distribution, level),
    threshold: {
      ...distribution.tails(threshold),
      density: density(distribution, threshold),
      logBayesFactor: coinLogBayesFactor([prior.a, prior.b], [heads, tails], threshold),
    },
    logEvidence: logEvidence([prior.a, prior.b], [heads, tails]),
    forecast,
    chanceOfChosen: density(forecast, values['future-heads']),
    plugIn: mle === null ? null : binomial(future, mle),
  };
}

/** A flat posterior has no densest region to shade. */
export function shadesHighestDensity({ shade }: Values, { highestDensity }: Model): boolean {
  return shade === 'hdi' && highestDensity.length > 0;
}
