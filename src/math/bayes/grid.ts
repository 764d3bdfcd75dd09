import { clamp, sum, times } from '../arrays';
import { ROUNDING } from '../distributions/define';
import type { Interval, Tails } from '../distributions/distribution';
import { softmax } from '../special/logistic';

// Bayes' rule on a grid: each of a few evenly spaced values of the unknown is one hypothesis.

/** `size` evenly spaced points, with both ends. */
export function gridPoints([from, to]: Interval, size: number): number[] {
  const last = size - 1;
  return times(size, (i) => (i === 0 ? from : i === last ? to : (from * (last - i) + to * i) / last));
}

/** The same outline on another number of points, by straight lines between the old ones. */
export function resampled(weights: readonly number[], size: number): number[] {
  return times(size, (i) => {
    const place = (i * (weights.length - 1)) / (size - 1);
    const left = Math.floor(place);
    return place === left
      ? weights[left]!
      : weights[left]! * (left + 1 - place) + weights[left + 1]! * (place - left);
  });
}

/** The index of the greatest log, or null where two tie for it or all are −∞. */
export function peakIndex(logs: readonly number[]): number | null {
  const top = Math.max(...logs);
  const isTop = (log: number): boolean => log >= top - 1e-13 * (1 + Math.abs(top));
  return logs.filter(isTop).length === 1 ? logs.findIndex(isTop) : null;
}

export interface GridBelief {
  /** The probability of each point. */
  readonly masses: readonly number[];
  /** The log of the total weight, before it was scaled to 1. */
  readonly logTotal: number;
  readonly mode: number | null;
  readonly mean: number;
  readonly variance: number;
  readonly sd: number;
  /** The probability of all points but one, with its own digits. */
  outside(index: number): number;
  /** A point that is `x` but for rounding counts as below it. */
  tails(x: number): Tails;
  interval(level: number): Interval;
}

/** The belief in proportion to e^log at each point. Null where every log is −∞. */
export function gridBelief(points: readonly number[], logs: readonly number[]): GridBelief | null {
  const top = Math.max(...logs);
  if (top === -Infinity) return null;
  const masses = softmax(logs);
  const last = points.length - 1;
  const step = (points[last]! - points[0]!) / last;
  // Moments are taken in steps from the peak, so that a grid far from 0 loses no digits.
  const center = logs.indexOf(top);
  const shift = sum(masses.map((mass, i) => mass * (i - center)));
  const variance = sum(masses.map((mass, i) => mass * (i - center - shift) ** 2));
  // A side that is possible, but too unlikely for a double, is the smallest double.
  const share = (from: number, to: number): number =>
    logs.slice(from, to).some(Number.isFinite) ? clamp(sum(masses.slice(from, to)), Number.MIN_VALUE, 1) : 0;
  const tailsAt = (index: number): Tails => {
    const cut = clamp(index + 1, 0, last + 1);
    const [below, above] = [share(0, cut), share(cut, last + 1)];
    return below < above ? { below, above: 1 - below } : { below: 1 - above, above };
  };
  const mode = peakIndex(logs);
  /** The first point at which the masses, added in this order, reach `tail`. */
  const reaching = (ordered: readonly number[], tail: number): number => {
    let total = 0;
    return ordered.findIndex((mass) => (total += mass) >= tail);
  };
  const sd = Math.sqrt(variance) * step;
  return {
    masses,
    logTotal: top - Math.log(masses[center]!),
    mode: mode === null ? null : points[mode]!,
    mean: points[center]! + shift * step,
    variance: sd * sd,
    sd,
    outside: (index) => share(0, index) + share(index + 1, last + 1),
    tails: (x) => tailsAt(points.findLastIndex((point) => point <= x + 1e-9 * step)),
    interval(level) {
      // The ends are the quantiles:
      // the lower tail with its end reaches its share, and the upper without its end does not pass it.
      const tail = (1 - level) / 2;
      const fromTop = reaching(masses.toReversed(), tail * (1 + ROUNDING));
      return [points[reaching(masses, tail * (1 - ROUNDING))]!, points[last - fromTop]!];
    },
  };
}

/**
 * The c and d for which each weight is in proportion to exp(c · first + d · second) at its point,
 * or null if there are none. Three points fix them, by Cramer's rule, and all the others must agree.
 */
export function logLinearFit(
  weights: readonly number[],
  first: readonly number[],
  second: readonly number[],
): [number, number] | null {
  const inner = times(weights.length, (i) => i).filter((i) => Number.isFinite(first[i]! + second[i]!));
  const usable = inner.filter((i) => weights[i]! > 1e-290);
  if (usable.length < 5) return null;
  const [left, middle, right] = [usable[0]!, usable[usable.length >> 1]!, usable.at(-1)!];
  const from = (i: number): [number, number, number] => [
    first[i]! - first[middle]!,
    second[i]! - second[middle]!,
    Math.log(weights[i]!) - Math.log(weights[middle]!),
  ];
  const [[a, b, y], [e, f, z]] = [from(left), from(right)];
  const [c, d] = [(y * f - b * z) / (a * f - b * e), (a * z - y * e) / (a * f - b * e)];
  const agrees = (i: number): boolean => {
    const [p, q, log] = from(i);
    return weights[i]! > 1e-290 ? Math.abs(c * p + d * q - log) < 1e-6 : c * p + d * q < -600;
  };
  return inner.every(agrees) ? [c, d] : null;
}
