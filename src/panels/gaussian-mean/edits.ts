// What the controls and handles do to the inputs. Each is one change, and so one undo step.

import { times } from '../../math/arrays';
import { normalSample } from '../../math/random/normalSample';
import { rowCount, type Data } from '../../scenario/data';
import { withPoints } from '../../scenario/points';
import type { Values } from './inputs';

/** New data counts in full. */
export function withData(data: Data): Partial<Values> {
  return { data, seen: null };
}

/** Adds seeded points. Point number i has its own random stream, so ten single draws equal one draw of ten. */
export function drawn({ data, sigma, seed, 'true-mean': mean }: Values, points: number): Partial<Values> {
  const draws = times(points, (i) => normalSample(1, mean, sigma, seed, rowCount(data) + i)[0]!);
  return withData(withPoints(data, draws));
}
