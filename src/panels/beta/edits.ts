// What the controls and handles do to the inputs. Each is one change, and so one undo step.

import type { Interval } from '../../math/distributions/distribution';
import { countsAfterRolls } from '../../math/random/random';
import { roundTo } from '../../math/simplest';
import { BETA_PRIOR } from '../belief/betaPrior';
import type { Intake } from '../intake';
import { MAX_TRACES, type Values } from './inputs';

/** Flips the seeded coin, and keeps the counts from before for their curve. */
export function flipped(values: Values, flips: number): Partial<Values> {
  const { heads, tails, bias, seed } = values;
  const after = countsAfterRolls([heads, tails], [bias, 1 - bias], seed, flips);
  return {
    heads: after[0],
    tails: after[1],
    'earlier-heads': [...values['earlier-heads'], heads].slice(-MAX_TRACES),
    'earlier-tails': [...values['earlier-tails'], tails].slice(-MAX_TRACES),
  };
}

/** Counts that no flip led to, so the curves of earlier flips go. */
export function withFlips(flips: Partial<Pick<Values, 'heads' | 'tails'>>): Partial<Values> {
  return { ...flips, 'earlier-heads': [], 'earlier-tails': [] };
}

export function withPrior(mean: number, strength: number): Partial<Values> {
  return { alpha: roundTo(mean * strength, 13), beta: roundTo((1 - mean) * strength, 13) };
}

export function withPriorInterval(interval: Interval, level: number): Partial<Values> {
  const [alpha, beta] = BETA_PRIOR.fromInterval(interval, level);
  return { alpha, beta };
}

export function intake(): Intake<Values> {
  return {
    kind: 'flips',
    take: ({ heads, tails }) => ({ ...withFlips({ heads, tails }), 'heads-name': '', 'tails-name': '' }),
  };
}
