import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { sum, times } from '../arrays';

/** A stream of uniform draws from [0, 1), in the form that d3-random takes as its source. */
export type Random = () => number;

/**
 * The same seed gives the same stream everywhere; links rely on it.
 * `stream` picks one of many independent streams of that seed,
 * so that draw number 1,000 needs no replay of the others.
 */
export function seededRandom(seed: number, stream = 0): Random {
  const generator = seededGenerator(seed, stream);
  return () => uniformFloat64(generator);
}

/** The xoroshiro128+ generator for one stream of a seed. */
export function seededGenerator(seed: number, stream: number): ReturnType<typeof xoroshiro128plus> {
  // The generator and its jump are linear in the seed's bits, so seeds that differ in one bit would
  // give related draws. An odd multiplier spreads that difference over many bits, and the jump
  // spreads it over the whole state.
  const spread = 1 + Math.imul(seed - 1, 0x85ebca6b);
  const generator = xoroshiro128plus(spread ^ Math.imul(stream, 0x9e3779b1));
  generator.jump();
  return generator;
}

/** One of the options, each with the same chance. */
export function pick<T>(random: Random, options: readonly T[]): T {
  return options[Math.floor(random() * options.length)]!;
}

/** A whole number from `low` to `high`, both included. */
export function wholeBetween(random: Random, low: number, high: number): number {
  return low + Math.floor(random() * (high - low + 1));
}

/**
 * The counts of a die's faces after more rolls, each landing in proportion to `weights`.
 * Roll number i has its own stream, so ten single rolls equal one roll of ten.
 */
export function countsAfterRolls(
  counts: readonly number[],
  weights: readonly number[],
  seed: number,
  rolls: number,
): number[] {
  const ends = weights.map((_, k) => sum(weights.slice(0, k + 1)));
  const faces = times(rolls, (i) => {
    const draw = seededRandom(seed, sum(counts) + i)() * ends.at(-1)!;
    return ends.findIndex((end) => draw < end);
  });
  return counts.map((count, k) => count + faces.filter((face) => face === k).length);
}
