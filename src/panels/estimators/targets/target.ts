import type { LinearEstimator } from '../../../math/simulation/estimators';
import type { Design, Experiment } from '../../../math/simulation/experiments';
import type { StepData } from '../../../ui/formula/Step';
import type { Tone } from '../../../ui/tone';
import type { Values } from '../inputs';
import type { Model } from '../model';

/** A value v in standard units stands for origin + unit · v. */
export interface Units {
  origin: number;
  unit: number;
}

/** One of the estimators that are compared. Those with an `id` can be chosen. */
export interface Rival {
  id?: Values['estimator'];
  label: string;
  estimator: LinearEstimator;
  /** How many of the points it looks at, if not all. */
  n?: number;
}

export type Parameter = 'mu' | 'sigma' | 'sigma-y' | 'rho' | 'p' | 'alpha' | 'beta';

/** What is estimated, and all that its estimators share. */
export interface Target {
  readonly name: Design['target'];
  /** What a sample is made of. */
  readonly point: string;
  /** Whether the points come from the chosen population. */
  readonly hasPopulation: boolean;
  readonly sliders: readonly { key: Parameter; label?: string; symbol?: string; tone?: Tone }[];
  /** The estimator that the view of intervals is built on: the average of these points. */
  readonly average: Values['estimator'];
  /** Whether that average is what is estimated, so that the central limit theorem speaks of the pile. */
  readonly isAverage: boolean;
  /** The truth in standard units, and the units of an estimate. */
  estimates(values: Values): Units & { truth: number };
  /** The units of a point. A product of two distances is in units of `area`. */
  points(values: Values): Units & { area: number };
  /** Estimators that are not in the menu, for comparison. */
  benchmarks(experiment: Experiment, values: Values): Rival[];
  /** How a sample comes about, for a question. */
  story(values: Values): string;
  steps(model: Model, values: Values): StepData[];
  /**
   * Lines that make the samples `x`, one a row, from `draw()`, and expressions for the
   * truth and the mean of a point.
   */
  readonly code: { python: string; r: string; truth: string; center: string };
}
