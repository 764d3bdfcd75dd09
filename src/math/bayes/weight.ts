import { sum } from '../arrays';
import { addFractions, fractionOf, multiplyFractions, type Fraction } from '../fraction';

/**
 * A probability or a count, kept two ways: as a logarithm, which no product underflows,
 * and as an exact fraction for as long as there is a simple one.
 */
export interface Weight {
  readonly value: number;
  readonly log: number;
  readonly exact: Fraction | null;
}

export const ZERO: Weight = { value: 0, log: -Infinity, exact: [0, 1] };
export const ONE: Weight = { value: 1, log: 0, exact: [1, 1] };

/** The chance of something far too rare for a double is still not 0, since 0 means impossible. */
export function aboveZero(probability: number): number {
  return Math.max(probability, Number.MIN_VALUE);
}

/** The weight e^log. An exact fraction, where there is one, gives its value and its log instead. */
function fromLog(log: number, exact: Fraction | null): Weight {
  if (log === -Infinity) return ZERO;
  if (!exact) return { value: aboveZero(Math.exp(log)), log, exact };
  const value = exact[0] / exact[1];
  return { value, log: Math.log(value), exact };
}

/** A number with its log and, where it has one, its exact fraction. */
export function weightOf(value: number): Weight {
  return fromLog(Math.log(value), fractionOf(value));
}

/** log ab = log a + log b. */
export function product(a: Weight, b: Weight): Weight {
  return fromLog(a.log + b.log, a.exact && b.exact && multiplyFractions(a.exact, b.exact));
}

/** log a/b = log a − log b, for b above 0. */
function quotient(a: Weight, b: Weight): Weight {
  return fromLog(a.log - b.log, a.exact && b.exact && multiplyFractions(a.exact, [b.exact[1], b.exact[0]]));
}

/** aⁿ for a whole n, by repeated squaring. */
export function power(a: Weight, n: number): Weight {
  if (n < 2) return n === 0 ? ONE : a;
  return product(power(product(a, a), Math.floor(n / 2)), power(a, n % 2));
}

/** log Σ a = m + log Σ e^(log a − m), where m is the largest logarithm. */
export function total(weights: readonly Weight[]): Weight {
  const largest = Math.max(...weights.map(({ log }) => log));
  if (largest === -Infinity) return ZERO;
  return fromLog(
    largest + Math.log(sum(weights.map(({ log }) => Math.exp(log - largest)))),
    weights.reduce((before, { exact }) => before && exact && addFractions(before, exact), ZERO.exact),
  );
}

/** Each weight over their sum, or null if all are 0. */
export function normalized(weights: readonly Weight[]): Weight[] | null {
  const all = total(weights);
  return all.value === 0 ? null : weights.map((weight) => quotient(weight, all));
}
