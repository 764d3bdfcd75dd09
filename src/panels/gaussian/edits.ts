// What the controls and handles do to the inputs. Each is one change, and so one undo step.

import type { Bell } from '../../math/distributions/gaussian';
import { normalSample } from '../../math/random/normalSample';
import { roundTo, simplestBetween } from '../../math/simplest';
import { dataFrom, type Data } from '../../scenario/data';
import { limited } from '../../scenario/inputs';
import { numbersFor, type Intake } from '../intake';
import { spec, startingGuess, type Values } from './inputs';

/** The guess at the maximum, without the floating-point dust. */
export function guessAt({ mean, sd }: Bell): Partial<Values> {
  return {
    mu: simplestBetween(mean - 1e-11 * sd, mean + 1e-11 * sd),
    sigma: limited(roundTo(sd, 12), spec.inputs.sigma),
  };
}

/** New data. A guess that someone chose stays; one that was only the starting guess follows the data. */
function withData(values: Values, data: Data): Partial<Values> {
  const start = startingGuess(values.data);
  const isUntouched = values.mu === start.mu && values.sigma === start.sigma;
  return isUntouched ? { data, ...startingGuess(data) } : { data };
}

export function withSample(values: Values, seed: number): Partial<Values> {
  const sample = normalSample(values.size, values['true-mu'], values['true-sigma'], seed);
  return { ...withData(values, dataFrom([sample])), seed };
}

export function intake(values: Values): Intake<Values> {
  return numbersFor(spec.inputs.data, (data) => withData(values, data));
}
