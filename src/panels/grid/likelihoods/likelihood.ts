import { gaussianFromInterval } from '../../../math/bayes/priorFromInterval';
import { roundTo } from '../../../math/simplest';
import type { Distribution, Interval } from '../../../math/distributions/distribution';
import type { Tex } from '../../../ui/formula/tex';
import type { Intake } from '../../intake';

import type { Values } from '../inputs';

/**
 * The log-likelihood at each point is `offset` plus its entry.
 * Keeping the huge shared part apart saves the entries' digits.
 */
export interface LogLikelihoods {
  readonly offset: number;
  readonly logs: readonly number[];
}

/** A conjugate prior is in proportion to exp(c · first + d · second), for two functions of the unknown. */
export interface Conjugacy {
  terms(x: number, values: Values): readonly [first: number, second: number];
  /** The exact posterior from such a prior. Null where it has no finite area. */
  posterior(c: number, d: number, values: Values): { distribution: Distribution; name: string } | null;
}

/** A kind of data, and what it says about one unknown θ. */
export interface Likelihood {
  /** θ after "the": "coin’s bias". */
  readonly unknown: string;
  readonly axis: string;
  readonly sliders: readonly ('heads' | 'tails' | 'events' | 'exposure' | 'sigma' | 'scale')[];
  /** Its data is a column of points, in θ's own units. */
  readonly hasPoints: boolean;
  /** The data in words: "3 heads and 7 tails". */
  seen(values: Values): string;
  formula(values: Values): Tex;
  /** What a question on the evidence must add, where books differ on the constant in that formula. */
  readonly evidenceNote?: string;
  at(points: readonly number[], values: Values): LogLikelihoods;
  /** Only where `at` can be slow: what a worker needs to do it instead, or null while it is quick. */
  request?(values: Values): object | null;
  /** A range that holds all that the data finds plausible. Null with no data. */
  plausible(values: Values): Interval | null;
  /** The formula in x of a hump that has this equal-tailed interval. */
  humpFrom(interval: Interval, level: number): string;
  readonly conjugacy: Conjugacy | null;
  /** `framed` moves the grid to new data. */
  intake(framed: (data: Partial<Values>) => Partial<Values>): Intake<Values>;
  /** Lines that set `log_likelihood` at each `theta`. */
  code(values: Values): Record<'python' | 'r', string>;
}

export function bellFrom(interval: Interval, level: number): string {
  const { mean, sd } = gaussianFromInterval(interval, level);
  return `exp(-((x ${mean < 0 ? '+' : '-'} ${roundTo(Math.abs(mean), 14)}) / ${roundTo(sd, 5)})^2 / 2)`;
}

/**
 * A term of a formula for the log of a weight: power · log(base).
 * A power of 0 needs no log, which may be infinite.
 */
export function logPower(power: number, base: string): string {
  return Math.abs(power) < 1e-6 ? '0' : `${roundTo(power, 7)} * log(${base})`;
}
