import { tMultiplier } from '../../math/simulation/coverage';
import { estimate, samplingMoments, type SamplingMoments } from '../../math/simulation/estimators';
import type { Pile } from '../../math/simulation/pile';
import type { Simulation } from '../../math/simulation/simulation';
import type { JobState } from '../../ui/job/useJob';
import type { PanelProps } from '../panel';
import type { Inputs, Values } from './inputs';
import { firstSampleOf, type FirstSample } from './sample';
import { setupOf, type Setup } from './setup';
import type { Rival } from './targets/target';

/** In the problem's own units. What overflows is Infinity. */
export interface Summary extends SamplingMoments {
  variance: number;
  mse: number;
  rootMse: number;
}

/** A rival's exact results, with the two parts of its mean squared error as shares of the worst rival's. */
export interface Standing extends Rival, Summary {
  biasShare: number;
  varianceShare: number;
  isBest: boolean;
}

export interface Model {
  setup: Setup;
  truth: number;
  exact: Summary;
  standings: Standing[];
  sample: FirstSample;
  /**
   * Of the t intervals for the mean.
   * They are null for samples of one point, and the simulated ones until there is a sample.
   */
  intervals: Record<'t' | 'misses' | 'coverage', number | null> & { promisedMisses: number };
  /** Null until the worker has finished a sample for these inputs. */
  simulated: (Summary & { runs: number; standardError: number | null }) | null;
  /** Stands in for a simulated number that is not there. */
  whyNotSimulated: string;
  /** What the figures draw. A stale one is for earlier inputs, and is dimmed. */
  picture: Simulation | null;
  isStale: boolean;
}

export type Props = PanelProps<Inputs, Model>;
/** A scenario and its model: the one on screen, or the pinned one. */
export type Solved = Pick<Props, 'values' | 'model'>;

/** Scaled first and squared last, so that no overflow ever meets a zero. */
function summarize({ origin, unit }: Setup, { mean, bias, sd }: SamplingMoments): Summary {
  const rootMse = unit * Math.hypot(bias, sd);
  return {
    mean: origin + unit * mean,
    bias: unit * bias,
    sd: unit * sd,
    variance: (unit * sd) ** 2,
    mse: rootMse ** 2,
    rootMse,
  };
}

export function exactSummary(values: Values): Summary {
  const setup = setupOf(values);
  return summarize(setup, samplingMoments(setup.experiment, setup.estimator, values.n));
}

/** In standard units. A single sample gives no standard error. */
export function simulatedMoments(
  pile: Pile,
  { estimator, experiment }: Setup,
): SamplingMoments & { error: number | null } {
  const mean = estimate(estimator, pile.mean, pile.n);
  const sd = pile.sd / (pile.n + estimator.extra);
  return {
    mean,
    bias: mean - experiment.truth,
    sd,
    error: pile.runs > 1 ? sd / Math.sqrt(pile.runs - 1) : null,
  };
}

function simulatedSummary(pile: Pile, setup: Setup): Model['simulated'] {
  const scatter = simulatedMoments(pile, setup);
  const standardError = scatter.error && setup.unit * scatter.error;
  return pile.runs === 0 ? null : { ...summarize(setup, scatter), runs: pile.runs, standardError };
}

function standingsOf(setup: Setup, n: number): Standing[] {
  const scatters = setup.rivals.map((rival) =>
    samplingMoments(setup.experiment, rival.estimator, rival.n ?? n),
  );
  const errors = scatters.map(({ bias, sd }) => Math.hypot(bias, sd));
  const worst = Math.max(...errors) || 1;
  return setup.rivals.map((rival, index) => ({
    ...rival,
    ...summarize(setup, scatters[index]!),
    biasShare: (scatters[index]!.bias / worst) ** 2,
    varianceShare: (scatters[index]!.sd / worst) ** 2,
    isBest: errors.every((error, other) => other === index || error > errors[index]! * (1 + 1e-14)),
  }));
}

function intervalsOf({ n, runs, level }: Values, pile: Pile | undefined): Model['intervals'] {
  const held = pile?.runs ? pile.coverage?.held : undefined;
  return {
    t: n > 1 ? tMultiplier(level, n) : null,
    promisedMisses: runs * (1 - level),
    misses: held === undefined ? null : pile!.runs - held,
    coverage: held === undefined ? null : held / pile!.runs,
  };
}

export function model(values: Values, { result, stale, isDone }: JobState<Simulation>): Model {
  const setup = setupOf(values);
  const { experiment, target, origin, unit } = setup;
  return {
    setup,
    truth: origin + unit * experiment.truth,
    exact: exactSummary(values),
    standings: standingsOf(setup, values.n),
    sample: firstSampleOf(experiment, values),
    intervals: intervalsOf(values, result?.pile),
    simulated: result && simulatedSummary(result.pile, setup),
    whyNotSimulated: isDone ? 'not drawn' : '…',
    picture: result ?? (stale?.target === target.name ? stale : null),
    isStale: result === null,
  };
}
