import { roundTo } from '../simplest';
import { seededRandom } from './random';

/**
 * The times of the events of a seeded Poisson process, from time 0 up to `until` or for `most` events.
 * The waits between events are exponential, drawn by inversion:
 * −log(U) / rate. Times are rounded like measurements.
 */
export function arrivalTimes(rate: number, seed: number, until: number, most: number): number[] {
  const random = seededRandom(seed);
  const times: number[] = [];
  for (let time = 0; times.length < most;) {
    time -= Math.log1p(-random()) / rate;
    const rounded = roundTo(time, 3 + Math.max(0, Math.ceil(Math.log10(time * rate))));
    if (rounded > until) break;
    times.push(rounded);
  }
  return times;
}
