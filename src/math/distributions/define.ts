import { clamp } from '../arrays';
import type { Distribution, Interval, Tails } from './distribution';

// A family gives its formulas for the inside of its support. The edges, and drawing, are the same for all.

type Formulas = Omit<Distribution, 'isDiscrete' | 'draw'>;

/** Both tails from the log of the lower one. A log near 0 holds the digits of the upper tail. */
export function tailsFromLog(logBelow: number): Tails {
  return { below: Math.exp(logBelow), above: -Math.expm1(logBelow) };
}

/** The tails of a decreasing function of the variable. */
export function swapTails({ below, above }: Tails): Tails {
  return { below: above, above: below };
}

/** The tails of a distribution that is symmetric about z = 0, from the probability beyond |z|. */
export function symmetricTails(z: number, beyond: number): Tails {
  return z < 0 ? { below: beyond, above: 1 - beyond } : { below: 1 - beyond, above: beyond };
}

/** The log density at an end where it behaves like `constant` · x^(shape − 1). */
export function logDensityAtEnd(shape: number, constant: number): number {
  return shape === 1 ? Math.log(constant) : shape < 1 ? Infinity : -Infinity;
}

/** Extends a family's formulas to the whole line, and draws from it by inverting its tails. */
function define(isDiscrete: boolean, formulas: Formulas): Distribution {
  const [least, greatest] = formulas.support;
  /** A quantile is found from the smaller of its tails, which has the digits. */
  const quantileOf = (below: number, above: number): number => {
    if (below <= 0) return least;
    if (above <= 0) return greatest;
    return below <= 0.5 ? formulas.quantile(below) : formulas.upperQuantile(above);
  };
  const isPossible = (x: number): boolean =>
    x >= least && x <= greatest && (isDiscrete ? Number.isInteger(x) : Number.isFinite(x));
  return {
    ...formulas,
    isDiscrete,
    logDensity: (x) => (!isPossible(x) ? -Infinity : least === greatest ? 0 : formulas.logDensity(x)),
    tails(x) {
      if (x >= greatest) return { below: 1, above: 0 };
      if (isDiscrete ? x < least : x <= least) return { below: 0, above: 1 };
      const { below, above } = formulas.tails(isDiscrete ? Math.floor(x) : x);
      // A tail too small for a double is the smallest double, because 0 would call it impossible.
      return { below: clamp(below, Number.MIN_VALUE, 1), above: clamp(above, Number.MIN_VALUE, 1) };
    },
    quantile: (below) => quantileOf(below, 1 - below),
    upperQuantile: (above) => quantileOf(1 - above, above),
    // Inverse transform sampling: under one seed, the draws move a little when the parameters do.
    draw(random) {
      const uniform = random() || Number.EPSILON / 4;
      return quantileOf(uniform, 1 - uniform);
    },
  };
}

/** A continuous distribution. Its quantile formulas are asked only for tails up to ½. */
export function continuous(formulas: Formulas): Distribution {
  return define(false, formulas);
}

/**
 * A tail that equals the one asked for on paper, as ½ often does, may miss it by this much in floating point.
 */
export const ROUNDING = 1e-12;

/** A distribution on whole numbers. Its quantiles are found by searching its tails. */
export function discrete(formulas: Omit<Formulas, 'quantile' | 'upperQuantile'>): Distribution {
  const search = (isEnough: (tails: Tails) => boolean): number =>
    leastWhole(
      (k) => isEnough(formulas.tails(k)),
      formulas.support,
      formulas.mean ?? 0,
      formulas.variance ?? 1,
    );
  return define(true, {
    ...formulas,
    quantile: (p) => search(({ below }) => below >= p * (1 - ROUNDING)),
    upperQuantile: (p) => search(({ above }) => above <= p * (1 + ROUNDING)),
  });
}

/** The least whole number that passes: steps that double from the mean bracket it, and bisection finds it. */
function leastWhole(
  passes: (k: number) => boolean,
  support: Interval,
  mean: number,
  variance: number,
): number {
  let [failing, passing] = [support[0] - 1, support[1]];
  let step = Math.ceil(Math.sqrt(variance)) || 1;
  let k = clamp(Math.floor(mean), support[0], support[1] - 1);
  while (k > failing && k < passing) {
    if (passes(k)) passing = k;
    else failing = k;
    const middle = Math.floor((failing + passing) / 2);
    k = k === passing ? Math.max(k - step, middle) : Math.min(k + step, middle);
    step *= 2;
  }
  return passing;
}
