// What the controls and handles do to the inputs. Each is one change, and so one undo step.

import { roundTo } from '../../math/simplest';
import { momentsOf } from '../../math/summaries/moments';
import { columnOf, NO_DATA, type Data } from '../../scenario/data';
import { limited } from '../../scenario/inputs';
import { spec, type Values } from './inputs';
import type { Model } from './model';

export function withData(data: Data): Partial<Values> {
  return { data, 'sample-size': null, 'sample-mean': null, 'sample-sd': null };
}

/** The points give way to all that matters about them. */
export function withSummary({ sample, sampleSd }: Model): Partial<Values> {
  return {
    data: NO_DATA,
    'sample-size': sample.n,
    'sample-mean': roundTo(sample.mean, 15),
    'sample-sd': roundTo(sampleSd ?? 1, 15),
  };
}

/** A prior that is worth next to nothing, in the data's own units, so that the data speaks for itself. */
export function withWeakPrior({ data, 'sample-mean': mean, 'sample-sd': sd }: Values): Partial<Values> {
  const moments = momentsOf(columnOf(data));
  const variance = (sd === null ? moments.squares / moments.n : sd ** 2) || 1;
  return {
    'prior-mean': roundTo(mean ?? moments.mean, 4),
    'prior-strength': 0.001,
    shape: 0.001,
    scale: limited(roundTo(0.001 * variance, 1), spec.inputs.scale),
  };
}
