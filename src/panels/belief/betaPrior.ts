import { betaFromInterval } from '../../math/bayes/betaFromInterval';
import { beta } from '../../math/distributions/beta';
import { chance } from '../../ui/format';
import { fittedShape, type ConjugateBelief, type ConjugateFamily } from './conjugate';

/** For a probability, which heads and tails teach. */
export const BETA_PRIOR: ConjugateFamily = {
  name: 'Beta',
  parameterNames: ['First shape', 'Second shape'],
  distribution: beta,
  size: ([heads, tails]) => heads + tails,
  likelihood: ([heads, tails]) => beta(heads + 1, tails + 1),
  fromInterval(interval, level) {
    const { a, b } = betaFromInterval(interval, level);
    return [fittedShape(a), fittedShape(b)];
  },
};

/** A Beta's mean. Near 1, its digits come from the second shape. */
export function meanChance({ mean, b, strength }: ConjugateBelief): string {
  return chance(mean, b / strength);
}
