/** In lowest terms, and never negative. Whatever would outgrow a double's whole numbers is null instead. */
export type Fraction = readonly [numerator: number, denominator: number];

const MAX_DENOMINATOR = 1e6;

/** Euclid's algorithm. */
function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** Both parts over their greatest common divisor. */
function reduced(numerator: number, denominator: number): Fraction | null {
  if (!Number.isSafeInteger(numerator) || !Number.isSafeInteger(denominator)) return null;
  const divisor = greatestCommonDivisor(numerator, denominator);
  return [numerator / divisor, denominator / divisor];
}

/**
 * The simple fraction that a double stands for, such as 1/3:
 * the first convergent of its continued fraction that equals it.
 */
export function fractionOf(value: number): Fraction | null {
  if (Number.isInteger(value)) return reduced(value, 1);
  let [top, bottom, earlierTop, earlierBottom] = [1, 0, 0, 1];
  for (let rest = value; value < MAX_DENOMINATOR; rest = 1 / (rest % 1)) {
    const whole = Math.floor(rest);
    [top, earlierTop] = [whole * top + earlierTop, top];
    [bottom, earlierBottom] = [whole * bottom + earlierBottom, bottom];
    if (!(bottom <= MAX_DENOMINATOR)) break;
    // A sum such as 0.1 + 0.2 misses by a last digit or two.
    if (Math.abs(top / bottom - value) <= 2 * Number.EPSILON * value) return [top, bottom];
  }
  return null;
}

/** a/b + c/d, over the least common denominator. */
export function addFractions([a, b]: Fraction, [c, d]: Fraction): Fraction | null {
  const shared = greatestCommonDivisor(b, d);
  return reduced(a * (d / shared) + c * (b / shared), b * (d / shared));
}

/** a/b · c/d. */
export function multiplyFractions([a, b]: Fraction, [c, d]: Fraction): Fraction | null {
  return reduced(a * c, b * d);
}
