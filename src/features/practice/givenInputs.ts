import type { Choice, Input, Quantity } from '../../scenario/inputs';
import type { Values } from '../../scenario/spec';
import { validate } from '../../scenario/validate';
import { NO_JOB } from '../../ui/job/useJob';
import type { Problem } from './problem';

function otherValues(input: Input<unknown>, value: unknown): unknown[] {
  if (input.kind === 'choice') return Object.keys((input as Choice<string>).options);
  if (input.kind !== 'quantity') return [];
  const [{ min, max, slider }, at] = [input as Quantity, value as number];
  // Near and far, since a mode or a quantile may stay put under a small change.
  return [at + 1, at - 1, at / 2, slider.min, slider.max, min, max];
}

/**
 * The inputs of a question, in words. A panel also holds some that its family or mode does not use, and those
 * would mislead, so a number or a choice is left out if the answer is the same at every other value tried.
 */
export function* givenInputs({ parts, values, question }: Problem): Generator<void, string[]> {
  const answerAt = (at: Values): number | null | undefined =>
    parts.readouts(parts.model(at, NO_JOB), at).find(({ name }) => name === question.readout)?.value;
  const answer = answerAt(values);
  function* isIdle(key: string, input: Input<unknown>): Generator<void, boolean> {
    const allowed = otherValues(input, values[key])
      .filter((other) => other !== values[key])
      .map((other) => validate(parts.spec, values, { [key]: other }))
      .filter(({ problems }) => problems.length === 0);
    for (const other of allowed) {
      yield;
      if (answerAt(other.values) !== answer) return false;
    }
    return allowed.length > 0;
  }
  const given: string[] = [];
  for (const [key, input] of Object.entries(parts.spec.inputs)) {
    if (input.cosmetic || input.kind === 'seed' || input.kind === 'data') continue;
    const isSet = [values[key]].flat().some((value) => value !== null && value !== '');
    if (isSet && !(yield* isIdle(key, input))) given.push(`${input.label} ${input.describe(values[key])}`);
  }
  return given;
}
