import { quickselect } from 'd3-array';

/** One or more numbers to fit, in any order. */
export interface Observations {
  readonly values: Float64Array;
  readonly least: number;
  readonly greatest: number;
}

/** The numbers with their minimum and maximum. */
export function observations(values: Float64Array): Observations {
  let [least, greatest] = [Infinity, -Infinity];
  for (let i = 0; i < values.length; i++) {
    if (values[i]! < least) least = values[i]!;
    if (values[i]! > greatest) greatest = values[i]!;
  }
  return { values, least, greatest };
}

/** (1 / N) Σ f(x). */
export function averageOf({ values }: Observations, f: (x: number) => number): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += f(values[i]!);
  return total / values.length;
}

/**
 * (1 / N) Σ log x, of positive numbers.
 * The sum of logs is the log of a product, taken whenever that nears overflow.
 */
export function meanLog({ values }: Observations): number {
  let [total, product] = [0, 1];
  for (let i = 0; i < values.length; i++) {
    const next = product * values[i]!;
    if (next > 1e-300 && next < 1e300) product = next;
    else {
      total += Math.log(product);
      product = values[i]!;
    }
  }
  return (total + Math.log(product)) / values.length;
}

/**
 * The mean, and the variance that divides by N.
 * Both are summed about a value in the data, to keep their digits.
 */
export function moments({ values }: Pick<Observations, 'values'>): { mean: number; variance: number } {
  const [center, size] = [values[0]!, values.length];
  let [total, squares] = [0, 0];
  for (let i = 0; i < size; i++) {
    const gap = values[i]! - center;
    total += gap;
    squares += gap * gap;
  }
  return { mean: center + total / size, variance: squares / size - (total / size) ** 2 };
}

/** (1 / N) Σ |x − center|. */
export function meanDistance({ values }: Observations, center: number): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += Math.abs(values[i]! - center);
  return total / values.length;
}

/** The middle observation, or the point halfway between the middle two, by Floyd and Rivest's selection. */
export function median({ values }: Observations): number {
  const [copy, low, high] = [values.slice(), (values.length - 1) >> 1, values.length >> 1];
  return (quickselect(copy, low)[low]! + quickselect(copy, high, low)[high]!) / 2;
}
