import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** A stream of uniform draws from [0, 1), in the form that d3-random takes as its source. */
export type Random = () => number;

/**
 * The same seed gives the same stream everywhere; links rely on it.
 * `stream` picks one of many independent streams of that seed, so that draw number 1,000 needs no replay of the others.
 */
export function seededRandom(seed: number, stream = 0): Random {
  const generator = xoroshiro128plus(seed ^ Math.imul(stream, 0x9e3779b1));
  // Neighboring seeds start in neighboring states; the jump separates them.
  generator.jump();
  return () => uniformFloat64(generator);
}

export function pick<T>(random: Random, options: readonly T[]): T {
  return options[Math.floor(random() * options.length)]!;
}

/** A whole number from `low` to `high`, both included. */
export function wholeBetween(random: Random, low: number, high: number): number {
  return low + Math.floor(random() * (high - low + 1));
}
