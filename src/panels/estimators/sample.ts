import { sum } from '../../math/arrays';
import { memoByObject } from '../../math/memo';
import { firstPoints } from '../../math/simulation/simulation';
import type { Values } from './inputs';
import { setupOf } from './setup';

const MAX_POINTS = 200;

/** The pile's first sample, or the start of a long one, in standard units. */
export interface Sample {
  size: number;
  points: [x: number, y: number][];
  center: [x: number, y: number];
  /** The population's mean, on both axes. */
  trueCenter: number;
  /** The average product of the two distances from the sample's own mean. Without a second coordinate, the average square. */
  aboutOwn: number;
  aboutTruth: number;
  /** The difference between those two: the same product for the sample's mean itself. */
  miss: number;
}

export const sampleOf = memoByObject((values: Values): Sample => {
  const { population } = setupOf(values);
  const size = Math.min(values.n, MAX_POINTS);
  const { xs, ys } = firstPoints(population, values.seed, size);
  const points = Array.from(xs, (x, i): [number, number] => [x, ys[i]!]);
  const about = (cx: number, cy: number): number => sum(points.map(([x, y]) => (x - cx) * (y - cy))) / size;
  const center: Sample['center'] = [sum(xs) / size, sum(ys) / size];
  const trueCenter = population.target === 'proportion' ? population.truth : 0;
  return {
    size,
    points,
    center,
    trueCenter,
    aboutOwn: about(...center),
    aboutTruth: about(trueCenter, trueCenter),
    miss: (center[0] - trueCenter) * (center[1] - trueCenter),
  };
});
