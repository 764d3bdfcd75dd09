import { sum, times } from '../arrays';
import { momentsOf } from '../summaries/moments';
import type { Random } from '../random/random';

// Different data with the same sufficient statistics.

/**
 * The start of a random ordering of data with these counts, as category indices: draws without replacement.
 * It does not open with the category `notFirst`, unless there is no other.
 */
export function shuffledStart(
  counts: readonly number[],
  most: number,
  random: Random,
  notFirst = -1,
): number[] {
  const left = [...counts];
  const others = counts.map((count, category) => (category === notFirst ? 0 : count));
  return times(Math.min(most, sum(counts)), (position) => {
    const pool = position === 0 && sum(others) > 0 ? others : left;
    let place = Math.floor(random() * sum(pool));
    const category = pool.findIndex((count) => (place -= count) < 0);
    left[category]!--;
    return category;
  });
}

/**
 * As many values from 0 up, with the same Σx:
 * each pair of neighbors pools its values, and splits them at random.
 */
export function withSameSum(values: Float64Array, split: (pooled: number) => number): Float64Array {
  const twin = values.slice();
  for (let i = 1; i < twin.length; i++) {
    const pooled = twin[i - 1]! + twin[i]!;
    twin[i - 1] = split(pooled);
    twin[i] = pooled - twin[i - 1]!;
  }
  return twin;
}

/** The same for counts. If the first would stay as it was, one event is moved to it or from it. */
export function countsWithSameSum(counts: Float64Array, random: Random): Float64Array {
  const twin = withSameSum(counts, (pooled) => Math.floor(random() * (pooled + 1)));
  const giver = twin.findIndex((count) => count > 0);
  if (twin[0] === counts[0] && giver >= 0 && twin.length > 1) {
    twin[giver]!--;
    twin[giver === 0 ? 1 : 0]!++;
  }
  return twin;
}

/**
 * As many new values, with the same Σx and Σx²:
 * lopsided draws, shifted and stretched to that mean and spread.
 */
export function withSameMoments(values: Float64Array, random: Random): Float64Array {
  const wanted = momentsOf(values);
  const direction = random() < 0.5 ? -1 : 1;
  const draws = values.map(() => direction * random() ** 2);
  const drawn = momentsOf(draws);
  const stretch = drawn.squares > 0 ? Math.sqrt(wanted.squares / drawn.squares) : 0;
  return draws.map((draw) => wanted.mean + stretch * (draw - drawn.mean));
}
