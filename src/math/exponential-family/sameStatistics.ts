import { sum, times } from '../arrays';
import { momentsOf } from '../summaries/moments';
import type { Random } from '../random/random';

// Different data with the same sufficient statistics.

/** The start of a random ordering of data with these counts, as category indices: draws without replacement. */
export function shuffledStart(counts: readonly number[], most: number, random: Random): number[] {
  const left = [...counts];
  return times(Math.min(most, sum(counts)), () => {
    let place = Math.floor(random() * sum(left));
    const category = left.findIndex((count) => (place -= count) < 0);
    left[category]!--;
    return category;
  });
}

/** As many new values, with the same Σx and Σx²: lopsided draws, shifted and stretched to that mean and spread. */
export function withSameMoments(values: Float64Array, random: Random): Float64Array {
  const wanted = momentsOf(values);
  const direction = random() < 0.5 ? -1 : 1;
  const draws = values.map(() => direction * random() ** 2);
  const drawn = momentsOf(draws);
  const stretch = drawn.squares > 0 ? Math.sqrt(wanted.squares / drawn.squares) : 0;
  return draws.map((draw) => wanted.mean + stretch * (draw - drawn.mean));
}
