import { ratio } from '../../math/arrays';
import type { Parameters } from '../../math/bayes/conjugateLine';
import type { Distribution, Interval } from '../../math/distributions/distribution';
import { equalTailedInterval, standardDeviation } from '../../math/distributions/summaries';
import { roundTo } from '../../math/simplest';
import { shape } from '../../scenario/quantities';
import { Refusal } from '../../scenario/refusal';
import { short } from '../../ui/format';
import type { Belief } from './BeliefChart';
import type { Updated } from './PriorAndPosterior';

/** A family of priors to whose two parameters the data adds: heads and tails, or events and exposure. */
export interface ConjugateFamily {
  readonly name: string;
  readonly parameterNames: readonly [string, string];
  distribution(a: number, b: number): Distribution;
  /** The trials or the exposure that some data has, or that a prior is worth. */
  size(parameters: Parameters): number;
  /** The data's likelihood, scaled to an area of 1. */
  likelihood(data: Parameters): Distribution;
  /** The prior with this equal-tailed interval. It may throw a `Refusal`. */
  fromInterval(interval: Interval, level: number): Parameters;
}

export interface ConjugateBelief extends Belief {
  readonly a: number;
  readonly b: number;
  readonly strength: number;
  readonly mean: number;
  readonly sd: number;
}

export interface ConjugateUpdate extends Updated {
  readonly prior: ConjugateBelief;
  /** Null with no data. */
  readonly likelihood: Belief | null;
  readonly posterior: ConjugateBelief;
  readonly interval: Interval;
}

export function conjugateBelief(family: ConjugateFamily, a: number, b: number): ConjugateBelief {
  const [distribution, strength] = [family.distribution(a, b), family.size([a, b])];
  return {
    distribution,
    // A die has two beliefs for each face, and few of them are named on screen.
    get name() {
      return `${family.name}(${short(a)}, ${short(b)})`;
    },
    a,
    b,
    strength,
    mean: a / strength,
    sd: standardDeviation(distribution)!,
  };
}

export function conjugateUpdate(
  family: ConjugateFamily,
  [a, b]: Parameters,
  [x, y]: Parameters,
  level: number,
): ConjugateUpdate {
  const [prior, posterior] = [conjugateBelief(family, a, b), conjugateBelief(family, a + x, b + y)];
  const mle = ratio(x, family.size([x, y]));
  return {
    prior,
    likelihood: mle === null ? null : { distribution: family.likelihood([x, y]) },
    posterior,
    parameters: [
      [family.parameterNames[0], a, a + x],
      [family.parameterNames[1], b, b + y],
    ],
    posteriorAt: (strength) =>
      family.distribution(prior.mean * strength + x, (b / prior.strength) * strength + y),
    mle,
    level,
    interval: equalTailedInterval(posterior.distribution, level),
  };
}

/** With room for a count of billions added to a shape of 0.001. */
export function parameterText(parameter: number): string {
  return short(parameter, 13);
}

const { min, max } = shape({ label: 'Shape', initial: 1 });

/**
 * A shape that was found from an interval, as an input.
 * It throws a `Refusal` that blames the interval, which is what was typed.
 */
export function fittedShape(found: number): number {
  if (found > max)
    throw new Refusal('That interval is too narrow: its prior would be worth over a million observations.');
  if (found < min) throw new Refusal('That interval is too wide for a prior of this family.');
  return roundTo(found, 10);
}
