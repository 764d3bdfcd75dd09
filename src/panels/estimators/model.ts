import type { Matrix } from '../../math/gaussian/eigen';
import { estimate, exactScatter, statisticMoments, type Scatter } from '../../math/simulation/estimators';
import type { Pile } from '../../math/simulation/pile';
import type { Simulation } from '../../math/simulation/simulation';
import type { JobState } from '../../ui/job/useJob';
import type { PanelProps } from '../panel';
import type { Inputs, Values } from './inputs';
import { setupOf, type Rival, type Setup } from './setup';

/** In the problem's own units. What overflows is Infinity. */
export interface Summary extends Scatter {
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
  /** The average of the statistic that the estimator divides: the sum of squares, or the count of heads. */
  expectedStatistic: number;
  standings: Standing[];
  /** For a covariance, the average of the whole estimated matrix, dividing by N and by N − 1. */
  matrices: { ml: Matrix; corrected: Matrix } | null;
  /** Null until the worker has finished a sample for these inputs. */
  simulated: (Summary & { runs: number; standardError: number | null }) | null;
  /** Stands in for a simulated number that is not there. */
  whyNotSimulated: string;
  /** What the figures draw. A stale one is for earlier inputs, and is dimmed. */
  picture: Simulation | null;
  isStale: boolean;
}

export type Props = PanelProps<Inputs, Model>;

/** Scaled first and squared last, so that no overflow ever meets a zero. */
function summarize({ origin, unit }: Setup, { mean, bias, sd }: Scatter): Summary {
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
  return summarize(setup, exactScatter(setup.population, setup.estimator, values.n));
}

/** In standard units. A single sample gives no standard error. */
export function scatterOf(pile: Pile, { estimator, population }: Setup): Scatter & { error: number | null } {
  const mean = estimate(estimator, pile.mean, pile.n);
  const sd = pile.sd / (pile.n + estimator.extra);
  return {
    mean,
    bias: mean - population.truth,
    sd,
    error: pile.runs > 1 ? sd / Math.sqrt(pile.runs - 1) : null,
  };
}

function simulatedSummary(pile: Pile, setup: Setup): Model['simulated'] {
  const scatter = scatterOf(pile, setup);
  const standardError = scatter.error && setup.unit * scatter.error;
  return pile.runs === 0 ? null : { ...summarize(setup, scatter), runs: pile.runs, standardError };
}

function standingsOf(setup: Setup, n: number): Standing[] {
  const scatters = setup.rivals.map((rival) => exactScatter(setup.population, rival.estimator, rival.n ?? n));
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

function averageMatrix(values: Values, correction: '' | '-unbiased'): Matrix {
  const across = exactSummary({ ...values, estimator: `covariance${correction}` }).mean;
  const along = (sigma: number): number =>
    exactSummary({ ...values, estimator: `variance${correction}`, sigma }).mean;
  return [
    [along(values.sigma), across],
    [across, along(values['sigma-y'])],
  ];
}

export function model(values: Values, { result, stale, isDone }: JobState<Simulation>): Model {
  const setup = setupOf(values);
  const { population, origin, unit } = setup;
  return {
    setup,
    truth: origin + unit * population.truth,
    exact: exactSummary(values),
    expectedStatistic: values.n * origin + unit * statisticMoments(population, values.n).mean,
    standings: standingsOf(setup, values.n),
    matrices:
      population.target === 'covariance'
        ? { ml: averageMatrix(values, ''), corrected: averageMatrix(values, '-unbiased') }
        : null,
    simulated: result && simulatedSummary(result.pile, setup),
    whyNotSimulated: isDone ? 'not drawn' : '…',
    picture: result ?? (stale?.population.target === population.target ? stale : null),
    isStale: result === null,
  };
}

/** The results of another estimator of the same target. */
export function standingOf({ standings }: Model, estimator: Values['estimator']): Standing {
  return standings.find(({ id }) => id === estimator)!;
}
