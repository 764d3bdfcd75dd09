import { randomNormal } from 'd3-random';
import { seededRandom } from './random';

/**
 * Seeded Gaussian draws, rounded like measurements to a hundredth of `sd` or finer,
 * so that they are short to read and to link.
 */
export function normalSample(size: number, mean: number, sd: number, seed: number, stream = 0): Float64Array {
  const draw = randomNormal.source(seededRandom(seed, stream))(mean, sd);
  const decimals = 2 - Math.floor(Math.log10(sd));
  const power = Number(`1e${Math.abs(decimals)}`);
  const rounded = (value: number): number =>
    decimals > 0 ? Math.round(value * power) / power : Math.round(value / power) * power;
  // Adding 0 turns −0 into 0.
  return new Float64Array(size).map(() => rounded(draw()) + 0);
}
