import { memoByObject } from '../../math/memo';
import { bicOf, parameterCount, type Mixture } from '../../math/mixture/component';
import { complete } from '../../math/mixture/em';
import { gaussianOf, type Gaussian } from '../../math/mixture/gaussians';
import { pointsOf, SUBSAMPLE_ROWS } from '../../math/mixture/points';
import { shadesOf } from '../../math/mixture/shades';
import { rowCount } from '../../scenario/data';
import type { JobState } from '../../ui/job/useJob';
import type { PanelProps } from '../panel';
import { build, type Built } from './built';
import { stageAt, type FitRequest, type Fitted } from './fitting';
import type { Inputs, Values } from './inputs';

/** What the main figure draws. While a new fit is on its way, it is the last one, marked as stale. */
export interface Picture {
  columns: readonly Float64Array[];
  gaussians: readonly Gaussian[];
  single: Gaussian | null;
  shades: Uint16Array | null;
  isStale: boolean;
}

/** Where EM stands. It may be stale, like the picture. */
export interface Run {
  fitted: Fitted;
  /** Null at the converged fit. */
  step: number | null;
  logLikelihood: number;
  /** Over the single Gaussian. */
  gain: number;
  isBest: boolean;
}

export interface Model {
  n: number;
  k: number;
  dimensions: number;
  parameters: number;
  /** The starts were compared on a subsample. */
  isLarge: boolean;
  /** The worker has finished with these values. */
  isSettled: boolean;
  /** These three are null until there is a fit, and are never stale. */
  gaussians: readonly Gaussian[] | null;
  logLikelihood: number | null;
  bic: number | null;
  picture: Picture;
  run: Run | null;
  built: Built | null;
}

export type Props = PanelProps<Inputs, Model>;

export function request({ mode, data, k, seed, start, step }: Values): FitRequest | null {
  const rows = rowCount(data);
  if (mode === 'build' || rows === 0) return null;
  return { columns: data.columns, k, seed, start, step: rows > SUBSAMPLE_ROWS ? step : null };
}

/** A few rows are colored here, so that a step needs no trip to the worker. */
const shadesOfFew = memoByObject((columns: readonly Float64Array[]) =>
  memoByObject(({ rulers }: Fitted) =>
    memoByObject((mixture: Mixture) => complete(shadesOf({ ...pointsOf(columns), rulers }, mixture))),
  ),
);

function counted(
  n: number,
  k: number,
  dimensions: number,
  logLikelihood: number | null,
): Pick<Model, 'n' | 'k' | 'dimensions' | 'parameters' | 'isLarge' | 'logLikelihood' | 'bic'> {
  return {
    n,
    k,
    dimensions,
    parameters: parameterCount(k, dimensions),
    isLarge: n > SUBSAMPLE_ROWS,
    logLikelihood,
    bic: logLikelihood === null ? null : bicOf(logLikelihood, k, dimensions, n),
  };
}

function builtModel(values: Values): Model {
  const built = build(values);
  const { gaussians, sample, shades, logLikelihood } = built;
  return {
    ...counted(
      values.draws,
      gaussians.length,
      sample.columns.length,
      values.draws > 0 ? logLikelihood : null,
    ),
    isSettled: true,
    gaussians,
    picture: { columns: sample.columns, gaussians, single: null, shades, isStale: false },
    run: null,
    built,
  };
}

function fittedModel(values: Values, job: JobState<Fitted>): Model {
  const { columns } = values.data;
  const n = rowCount(values.data);
  const isStale = job.result === null;
  const fitted = job.result ?? (job.stale?.rulers.length === columns.length ? job.stale : null);
  const waiting = {
    ...counted(n, values.k, columns.length || 2, null),
    isSettled: job.isDone,
    gaussians: null,
    picture: { columns, gaussians: [], single: null, shades: null, isStale: false },
    run: null,
    built: null,
  };
  if (!fitted) return waiting;

  const { now, coloredBy } = stageAt(fitted, values.step);
  const { rulers, single, outcomes } = fitted;
  const gaussians = now.mixture.map((component) => gaussianOf(component, rulers));
  const shades = waiting.isLarge ? fitted.shades : coloredBy && shadesOfFew(columns)(fitted)(coloredBy);
  return {
    ...waiting,
    ...(!isStale && { ...counted(n, values.k, columns.length, now.logLikelihood), gaussians }),
    picture: {
      columns,
      gaussians,
      single: gaussians.length > 1 ? gaussianOf(single.mixture[0]!, rulers) : null,
      shades: shades?.length === n ? shades : null,
      isStale,
    },
    run: {
      fitted,
      step: now === fitted.end ? null : values.step,
      logLikelihood: now.logLikelihood,
      gain: now.logLikelihood - single.logLikelihood,
      isBest: values.start === null || values.start === outcomes[0]!.start,
    },
  };
}

export function model(values: Values, job: JobState<Fitted>): Model {
  return values.mode === 'build' ? builtModel(values) : fittedModel(values, job);
}
