// What the controls and handles do to the inputs. Each is one change, and so one undo step.

import { roundTo, simplestBetween } from '../../math/simplest';
import { momentsOf } from '../../math/summaries/moments';
import { columnOf, NO_DATA, type Data } from '../../scenario/data';
import { limited } from '../../scenario/inputs';
import { numbersFor, type Intake } from '../intake';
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

const WEAK = 0.001;
const PRIOR_KEYS = ['prior-mean', 'prior-strength', 'shape', 'scale'] as const;

/** A prior that is worth next to nothing, in the data's own units, so that the data speaks for itself. */
export function withWeakPrior({ data, 'sample-mean': mean, 'sample-sd': sd }: Values): Partial<Values> {
  const moments = momentsOf(columnOf(data));
  const variance = (sd === null ? moments.squares / moments.n : sd ** 2) || 1;
  const center = mean ?? moments.mean;
  return {
    'prior-mean': simplestBetween(center - Math.sqrt(variance) / 4, center + Math.sqrt(variance) / 4),
    'prior-strength': WEAK,
    shape: WEAK,
    scale: limited(roundTo(WEAK * variance, 1), spec.inputs.scale),
  };
}

/**
 * The opening prior, or a weak one, says nothing in the units of a new file,
 * so it gives way to a weak one that does. A chosen prior stays.
 */
function withOwnData(values: Values, data: Data): Partial<Values> {
  const isOpening = PRIOR_KEYS.every((key) => values[key] === spec.inputs[key].initial);
  const isWeak = values['prior-strength'] === WEAK && values.shape === WEAK;
  const points = withData(data);
  return isOpening || isWeak ? { ...points, ...withWeakPrior({ ...values, ...points }) } : points;
}

export function intake(values: Values): Intake<Values> {
  return numbersFor(spec.inputs.data, (data) => withOwnData(values, data));
}
