import { density, type Distribution, type Tails } from '../../math/distributions/distribution';
import { negativeBinomial } from '../../math/distributions/negativeBinomial';
import { poisson } from '../../math/distributions/poisson';
import { conjugateUpdate, type ConjugateUpdate } from '../belief/conjugate';
import { GAMMA_PRIOR } from '../belief/gammaPrior';
import type { PanelProps } from '../panel';
import type { Inputs, Values } from './inputs';
import { timelineOf, type Timeline } from './timeline';

export interface Model extends ConjugateUpdate {
  threshold: Tails;
  /** The number of events in the future exposure, and the same if λ were exactly the ML estimate. */
  forecast: Distribution;
  plugIn: Distribution | null;
  chanceOfNext: number;
  timeline: Timeline;
}

export type Props = PanelProps<Inputs, Model>;

export function model(values: Values): Model {
  const { events, exposure, future } = values;
  const update = conjugateUpdate(GAMMA_PRIOR, [values.shape, values.rate], [events, exposure], values.level);
  const { a, b, distribution } = update.posterior;
  const forecast = negativeBinomial(a, b / (b + future), future / (b + future));
  return {
    ...update,
    threshold: distribution.tails(values.threshold),
    forecast,
    plugIn: update.mle === null ? null : poisson(update.mle * future),
    chanceOfNext: density(forecast, values.next),
    timeline: timelineOf(values),
  };
}
