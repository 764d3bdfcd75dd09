import { ratio } from '../../math/arrays';
import { density, type Distribution, type Interval, type Tails } from '../../math/distributions/distribution';
import { gamma } from '../../math/distributions/gamma';
import { negativeBinomial } from '../../math/distributions/negativeBinomial';
import { poisson } from '../../math/distributions/poisson';
import { equalTailedInterval } from '../../math/distributions/summaries';
import { short } from '../../ui/format';
import type { Belief } from '../belief/BeliefChart';
import type { PanelProps } from '../panel';
import type { Inputs, Values } from './inputs';
import { timelineOf, type Timeline } from './timeline';

/** A Gamma distribution over the rate λ. */
export interface RateBelief extends Belief {
  a: number;
  b: number;
  mean: number;
  sd: number;
}

export interface Model {
  prior: RateBelief;
  /** Scaled to an area of 1. Null with no exposure. */
  likelihood: Distribution | null;
  posterior: RateBelief;
  posteriorAt: (strength: number) => Distribution;
  mle: number | null;
  interval: Interval;
  threshold: Tails;
  /** The number of events in the future exposure, and the same if λ were exactly the ML estimate. */
  forecast: Distribution;
  plugIn: Distribution | null;
  chanceOfNext: number;
  timeline: Timeline;
}

export type Props = PanelProps<Inputs, Model>;

function belief(a: number, b: number): RateBelief {
  return {
    distribution: gamma(a, b),
    name: `Gamma(${short(a)}, ${short(b)})`,
    a,
    b,
    mean: a / b,
    sd: Math.sqrt(a) / b,
  };
}

export function model(values: Values): Model {
  const { events, exposure, future } = values;
  const prior = belief(values.shape, values.rate);
  const posterior = belief(prior.a + events, prior.b + exposure);
  const { a, b, distribution } = posterior;
  const mle = ratio(events, exposure);
  const forecast = negativeBinomial(a, b / (b + future), future / (b + future));
  return {
    prior,
    likelihood: mle === null ? null : gamma(events + 1, exposure),
    posterior,
    posteriorAt: (strength) => gamma(prior.mean * strength + events, strength + exposure),
    mle,
    interval: equalTailedInterval(distribution, values.level),
    threshold: distribution.tails(values.threshold),
    forecast,
    plugIn: mle === null ? null : poisson(mle * future),
    chanceOfNext: density(forecast, values.next),
    timeline: timelineOf(values),
  };
}
