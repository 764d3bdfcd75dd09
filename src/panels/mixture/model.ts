import { memoByObject } from '../../math/memo';
import { bicOf, parameterCount, type Mixture } from '../../math/mixture/component';
import { emRound, shadesOf } from '../../math/mixture/em';
import { complete } from '../../math/task';
import { componentFrom, gaussianOf, type Gaussian } from '../../math/mixture/gaussians';
import { MAX_ROWS_BY_HAND } from '../../math/mixture/limits';
import { pointsOf, SUBSAMPLE_ROWS, type Ruler } from '../../math/mixture/points';
import { workedRound, type WorkedComponent } from '../../math/mixture/workedRound';
import { rowCount } from '../../scenario/data';
import type { JobState } from '../../ui/job/useJob';
import type { PanelProps } from '../panel';
import { build, type Built } from './built';
import { stageAt, type FitRequest, type Fitted, type Stage } from './fitting';
import type { Inputs, Values } from './inputs';
import {
  classesOf,
  classRequest,
  compared,
  knownClasses,
  showsClasses,
  type Comparison,
  type KnownClasses,
} from './known';
import { componentCount, listedGaussians, plottedColumns, startsFromMine } from './listed';

/** What the main figure draws. While a new fit is on its way, it is the last one, marked as stale. */
export interface Picture {
  columns: readonly Float64Array[];
  /** Which one or two of them are on the axes. */
  plotted: readonly number[];
  gaussians: readonly Gaussian[];
  /** Of the Gaussians, in place of their numbers. */
  names?: readonly string[];
  single: Gaussian | null;
  shades: Uint16Array | null;
  isStale: boolean;
}

/** The worker's whole run of EM. It may be stale, like the picture. */
export interface Run {
  fitted: Fitted;
  /** Null at the converged fit. */
  step: number | null;
  logLikelihood: number;
  /** Over the single Gaussian. */
  gain: number;
  isBest: boolean;
}

/** The round of EM that is on screen, number by number. */
export interface ByHand {
  /** The mixture that its E step uses. */
  before: readonly Gaussian[];
  components: readonly WorkedComponent[];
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
  isStopped: boolean;
  /** These three are null until there is a fit, and are never stale. */
  gaussians: readonly Gaussian[] | null;
  logLikelihood: number | null;
  bic: number | null;
  picture: Picture;
  run: Run | null;
  /** Only with few points, and from the first E step on. */
  byHand: ByHand | null;
  /** Where the data has known classes, and EM has colored the points. */
  comparison: Comparison | null;
  /** In the view of known classes, once they are fitted. */
  known: KnownClasses | null;
  built: Built | null;
}

export type Props = PanelProps<Inputs, Model>;

const NO_CLASSES = { codes: new Uint8Array(), classes: 0, across: 0, up: 0 };

export function request(values: Values): FitRequest | null {
  const { mode, data, seed, start, step } = values;
  const [rows, { columns }] = [rowCount(data), data];
  if (mode === 'build' || rows === 0) return null;
  return {
    columns,
    k: componentCount(values),
    seed,
    start: start === 'mine' ? JSON.stringify(listedGaussians(values, columns.length)) : start,
    step: rows > SUBSAMPLE_ROWS ? step : null,
    ...(rows > SUBSAMPLE_ROWS && showsClasses(values) ? classRequest(values) : NO_CLASSES),
  };
}

/** With few points the whole round fits on the page. */
export function isByHand({ mode, data }: Values): boolean {
  return mode === 'fit' && rowCount(data) > 0 && rowCount(data) <= MAX_ROWS_BY_HAND;
}

/** A few rows are colored here, so that a step needs no trip to the worker. */
const shadesOfFew = memoByObject((columns: readonly Float64Array[]) =>
  memoByObject((rulers: readonly Ruler[]) =>
    memoByObject((mixture: Mixture) => complete(shadesOf({ ...pointsOf(columns), rulers }, mixture))),
  ),
);

/** The first round from the user's own start is done here too, so that the picture follows a drag at once. */
const firstRoundOf = memoByObject((values: Values): Stage | null => {
  const { data, step } = values;
  const rows = rowCount(data);
  if (!startsFromMine(values) || step === null || step > 2 || rows === 0 || rows > SUBSAMPLE_ROWS)
    return null;
  const points = pointsOf(data.columns);
  const start = listedGaussians(values, data.columns.length).map((one) => componentFrom(one, points.rulers));
  const first = complete(emRound(points, start));
  return {
    now: step < 2 ? first : complete(emRound(points, first.next)),
    coloredBy: step > 0 ? start : null,
  };
});

/** Before there is a fit. */
function emptyModel(values: Values, job: JobState<Fitted>, columns: readonly Float64Array[]): Model {
  const [n, k, dimensions] = [columns[0]?.length ?? 0, componentCount(values), columns.length || 2];
  return {
    n,
    k,
    dimensions,
    parameters: parameterCount(k, dimensions),
    isLarge: n > SUBSAMPLE_ROWS,
    isSettled: job.isDone,
    isStopped: job.isStopped,
    gaussians: null,
    logLikelihood: null,
    bic: null,
    picture: {
      columns,
      plotted: plottedColumns(values),
      gaussians: [],
      single: null,
      shades: null,
      isStale: false,
    },
    run: null,
    byHand: null,
    comparison: null,
    known: null,
    built: null,
  };
}

function scored(model: Model, gaussians: readonly Gaussian[], logLikelihood: number): Model {
  const { n, k, dimensions } = model;
  return {
    ...model,
    gaussians,
    ...(n > 0 && { logLikelihood, bic: bicOf(logLikelihood, k, dimensions, n) }),
  };
}

function builtModel(values: Values, job: JobState<Fitted>): Model {
  const built = build(values);
  const { gaussians, sample, shades, logLikelihood } = built;
  const empty = emptyModel(values, job, sample.columns);
  return {
    ...scored(empty, gaussians, logLikelihood),
    picture: { ...empty.picture, gaussians, shades },
    built,
  };
}

function runOf(fitted: Fitted, { step, start }: Values): Run {
  const { now } = stageAt(fitted, step);
  return {
    fitted,
    step: now === fitted.end ? null : step,
    logLikelihood: now.logLikelihood,
    gain: now.logLikelihood - fitted.single.logLikelihood,
    isBest: start === null || start === fitted.starts[0]!.start,
  };
}

function fittedModel(values: Values, job: JobState<Fitted>): Model {
  const { columns } = values.data;
  const fitted = job.result ?? (job.stale?.rulers.length === columns.length ? job.stale : null);
  const waiting = { ...emptyModel(values, job, columns), run: fitted && runOf(fitted, values) };
  const firstRound = firstRoundOf(values);
  const stage = firstRound ?? (fitted && stageAt(fitted, values.step));
  if (!stage) return waiting;

  const { now, coloredBy } = stage;
  const { n, k, isLarge } = waiting;
  const { rulers } = firstRound ? pointsOf(columns) : fitted!;
  const inUnits = (mixture: Mixture): Gaussian[] => mixture.map((one) => gaussianOf(one, rulers));
  const gaussians = inUnits(now.mixture);
  const shades = isLarge ? fitted!.shades : coloredBy && shadesOfFew(columns)(rulers)(coloredBy);
  const picture = {
    ...waiting.picture,
    gaussians,
    single: fitted && k > 1 ? gaussianOf(fitted.single.mixture[0]!, fitted.rulers) : null,
    shades: shades?.length === n ? shades : null,
  };
  if (!firstRound && job.result === null) {
    const start = startsFromMine(values) && values.step === 0 && listedGaussians(values, columns.length);
    return { ...waiting, picture: { ...picture, gaussians: start || gaussians, isStale: true } };
  }

  const classes = classesOf(values);
  return {
    ...scored(waiting, gaussians, now.logLikelihood),
    picture,
    comparison: classes && shades && compared(classes, shades, k),
    byHand:
      coloredBy && isByHand(values)
        ? { before: inUnits(coloredBy), components: workedRound(pointsOf(columns), coloredBy) }
        : null,
  };
}

/**
 * EM's fit stays, to compare with. The picture is of the classifier, which sees the plotted columns alone.
 */
function classModel(values: Values, job: JobState<Fitted>): Model {
  const known = knownClasses(values, job.result?.classified);
  const columns = plottedColumns(values).map((column) => values.data.columns[column]!);
  const picture = {
    columns,
    plotted: columns.map((_, axis) => axis),
    gaussians: known?.plotted.gaussians ?? [],
    names: values.data.classes!.labels,
    single: null,
    shades: known?.shades ?? null,
    isStale: false,
  };
  return { ...fittedModel(values, job), known, picture };
}

export function model(values: Values, job: JobState<Fitted>): Model {
  return (values.mode === 'build' ? builtModel : showsClasses(values) ? classModel : fittedModel)(
    values,
    job,
  );
}
