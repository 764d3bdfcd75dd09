import { sum } from '../../math/arrays';
import type { Experiment } from '../../math/simulation/experiments';
import { firstPoints } from '../../math/simulation/simulation';
import type { Values } from './inputs';

const MAX_POINTS = 200;

/** The pile's first sample, or the start of a long one, in standard units. */
export interface FirstSample {
  size: number;
  points: [x: number, y: number][];
  center: [x: number, y: number];
  /** The population's mean, on both axes. */
  trueCenter: number;
  /**
   * The average product of the two distances from the sample's own mean.
   * Without a second coordinate, the average square.
   */
  aboutOwn: number;
  aboutTruth: number;
  /** The difference between those two: the same product for the sample's mean itself. */
  miss: number;
}

export function firstSampleOf(experiment: Experiment, values: Values): FirstSample {
  const size = Math.min(values.n, MAX_POINTS);
  const { xs, ys } = firstPoints(experiment, values.seed, size);
  const points = Array.from(xs, (x, i): [number, number] => [x, ys[i]!]);
  const about = (cx: number, cy: number): number => sum(points.map(([x, y]) => (x - cx) * (y - cy))) / size;
  const center: FirstSample['center'] = [sum(xs) / size, sum(ys) / size];
  const trueCenter = experiment.center;
  return {
    size,
    points,
    center,
    trueCenter,
    aboutOwn: about(...center),
    aboutTruth: about(trueCenter, trueCenter),
    miss: (center[0] - trueCenter) * (center[1] - trueCenter),
  };
}
