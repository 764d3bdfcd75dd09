import { sum, times } from '../arrays';
import { deviance } from '../special/stirling';

// The probability that a Dirichlet over three shares gives each small cell of the triangle.
// A density taken at the cells' centers would miss a spike between them,
// and the infinite rim of a shape below 1.

/**
 * The part of the triangle where each share is at least its `lows` entry.
 * It is a triangle too, `span` times as wide.
 */
export interface Patch {
  readonly lows: readonly number[];
  readonly span: number;
}

export const WHOLE_TRIANGLE: Patch = { lows: [0, 0, 0], span: 1 };

/**
 * The integral of x^(shape − 1) e^(−rate · x) from `from` to `to`, up to a constant factor.
 * It is smooth in log x, so the midpoint rule is used there, on just the stretch where it is not negligible.
 */
function gammaMass(shape: number, rate: number, from: number, to: number): number {
  const height = (x: number): number => Math.exp(-deviance(shape, rate, x));
  const spread = Math.sqrt(shape);
  // Below `tiny` the exponential is 1, and the power has an exact integral.
  const tiny = 1e-3 * Math.min(to, 1 / rate);
  const head = from === 0 ? height(tiny) / shape : 0;
  const low = Math.max(from || tiny, (shape - 8 * spread) / rate);
  const high = Math.min(to, (shape + 8 * spread + 30) / rate);
  if (high <= low) return head;
  const length = Math.log(high / low);
  const steps = Math.ceil(4 * length * (spread + 1));
  let total = 0;
  for (let step = 0.5; step < steps; step++) total += height(low * Math.exp((length * step) / steps));
  return head + (total * length) / steps;
}

/**
 * Cuts each share's range into `count` bands, and weighs each band. The cell where three bands cross has a
 * probability in proportion to the product of their weights, because the density is a product of one power
 * for each share. That is right to within a cell: mass may be shared with a neighbor, but none is lost. Each
 * power is multiplied by e^(−strength · share). As the shares sum to 1 that changes nothing, but each factor
 * then peaks where the density does, and cannot overflow.
 */
function bandWeights(shapes: readonly number[], { lows, span }: Patch, count: number): number[][] {
  const strength = sum(shapes);
  return shapes.map((shape, corner) => {
    const edge = (band: number): number => lows[corner]! + (span * band) / count;
    return times(count, (band) => gammaMass(shape, strength, edge(band), edge(band + 1)));
  });
}

/**
 * The cells as a picture of `count` rows and 2 · `count` columns, with the first share's corner at the top
 * and the second's at the bottom left. `masses` sum to 1. `typical` is the geometric mean of the mass of the
 * cell that a draw lands in.
 */
export function cellMasses(
  shapes: readonly number[],
  patch: Patch,
  count: number,
): { masses: Float32Array; typical: number } {
  const [top, left, right] = bandWeights(shapes, patch, count) as [number[], number[], number[]];
  const [logTop, logLeft, logRight] = [top, left, right].map((weights) =>
    weights.map((weight) => Math.log(weight || 1)),
  ) as [number[], number[], number[]];
  const masses = new Float32Array(2 * count * count);
  let [total, totalLog] = [0, 0];
  for (let row = 0; row < count; row++) {
    const i = count - 1 - row;
    // Along a row the cells point up and down by turns, and the two other bands step by turns.
    for (let cell = 0; cell <= 2 * row; cell++) {
      const j = row - ((cell + 1) >> 1);
      const k = cell >> 1;
      const mass = top[i]! * left[j]! * right[k]!;
      masses[2 * count * row + i + cell] = mass;
      total += mass;
      totalLog += mass * (logTop[i]! + logLeft[j]! + logRight[k]!);
    }
  }
  if (total === 0) return { masses, typical: 1 };
  for (let cell = 0; cell < masses.length; cell++) masses[cell]! /= total;
  return { masses, typical: Math.exp(totalLog / total) / total };
}
