import { coinLogBayesFactor, coinLogLikelihood } from '../../math/bayes/coin';
import { beta } from '../../math/distributions/beta';
import { betaBinomial } from '../../math/distributions/betaBinomial';
import { binomial } from '../../math/distributions/binomial';
import { logEvidence } from '../../math/distributions/dirichlet';
import { density, type Distribution, type Interval, type Tails } from '../../math/distributions/distribution';
import { highestDensityRegion } from '../../math/distributions/summaries';
import { BETA_PRIOR } from '../belief/betaPrior';
import { conjugateUpdate, type ConjugateUpdate } from '../belief/conjugate';
import type { PanelProps } from '../panel';
import type { Inputs, Values } from './inputs';

export interface Model extends ConjugateUpdate {
  n: number;
  logLikelihood: (mu: number) => number;
  traces: Distribution[];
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

export function model(values: Values): Model {
  const { heads, tails, level, threshold, future } = values;
  const update = conjugateUpdate(BETA_PRIOR, [values.alpha, values.beta], [heads, tails], level);
  const { prior, posterior, mle } = update;
  const { distribution } = posterior;
  const forecast = betaBinomial(future, posterior.a, posterior.b);
  return {
    ...update,
    n: heads + tails,
    logLikelihood: (mu) => coinLogLikelihood(heads, tails, mu),

    traces: values['earlier-heads'].map((earlier, i) =>
      beta(prior.a + earlier, prior.b + values['earlier-tails'][i]!),
    ),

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
