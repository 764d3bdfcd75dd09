import { roundTo } from '../../math/simplest';
import { shape } from '../../scenario/quantities';
import { Refusal } from '../../scenario/refusal';

const { min, max } = shape({ label: 'Shape', initial: 1 });

/** A shape that was found from an interval, as an input. It throws a `Refusal` that blames the interval, which is what was typed. */
export function fittedShape(found: number): number {
  if (found > max)
    throw new Refusal('That interval is too narrow: its prior would be worth over a million observations.');
  if (found < min) throw new Refusal('That interval is too wide for a prior of this family.');
  return roundTo(found, 10);
}
