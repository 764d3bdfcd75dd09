/** Σ xᵢ. */
export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** The sum of all but one entry. Subtracting that entry from the total would wipe out a small remainder. */
export function sumOfOthers(values: readonly number[], index: number): number {
  return sum(values.filter((_, other) => other !== index));
}

/** [make(0), …, make(length − 1)]. */
export function times<T>(length: number, make: (index: number) => T): T[] {
  const made: T[] = [];
  for (let index = 0; index < length; index++) made.push(make(index));
  return made;
}

/** The point of [low, high] nearest to `value`. */
export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** A quotient where 0/0 is undefined (null) and anything else over 0 is infinite. */
export function ratio(top: number, bottom: number): number | null {
  return top === 0 && bottom === 0 ? null : top / bottom;
}

/** The inner product, a · b = Σ aᵢ bᵢ. */
export function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i]! * b[i]!;
  return total;
}
