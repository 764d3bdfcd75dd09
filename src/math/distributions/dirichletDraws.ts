import { randomGamma } from 'd3-random';
import { times } from '../arrays';
import { softmax } from '../special/logistic';
import { seededRandom, type Random } from '../random/random';

/**
 * The log of a Gamma(shape) draw, as log G(shape + 1) + log(U) / shape.
 * The draw itself would underflow to 0 about half the time at a shape of 0.001.
 */
function logGammaDraw(shape: number, random: Random): number {
  return Math.log(randomGamma.source(random)(shape + 1)()) + Math.log(1 - random()) / shape;
}

/** Independent Gamma draws, divided by their sum. */
export function dirichletDraw(shapes: readonly number[], random: Random): number[] {
  return softmax(shapes.map((shape) => logGammaDraw(shape, random)));
}

/** A draw of three shares uses about 14 uniform numbers. */
const UNIFORMS_PER_DRAW = 64;

/**
 * A fixed sample that can be redrawn under any few shapes. Each draw keeps its own stretch of the random
 * stream, so when the shapes change a little, the draws move a little.
 */
export function steadyDraws(count: number, seed: number): (shapes: readonly number[]) => number[][] {
  const uniforms = times(count * UNIFORMS_PER_DRAW, seededRandom(seed));
  return (shapes) =>
    times(count, (draw) => {
      let next = draw * UNIFORMS_PER_DRAW;
      return dirichletDraw(shapes, () => uniforms[next++ % uniforms.length]!);
    });
}
