import { memoByObject } from '../../math/memo';
import { classifierOf, type Classifier } from '../../math/mixture/classes';
import { flatness, type Mixture } from '../../math/mixture/component';
import { climb, climbFrom, shadesOf, type Climb, type Scored } from '../../math/mixture/em';
import { relayed, type Task } from '../../math/task';
import { componentFrom, type Gaussian } from '../../math/mixture/gaussians';
import { pointsOf, subsampleOf, type Points, type Ruler } from '../../math/mixture/points';
import { bestFit, enter, finish, reached, type Fit, type Search } from '../../math/mixture/search';
import { reordered } from '../../math/mixture/shades';
import type { Progress } from '../../ui/job/serveJob';

// What the worker does. It keeps its fits, finished or not,
// so that stepping or going back to an earlier K refits nothing.

type Columns = readonly Float64Array[];

/**
 * Null for the best start, the number of a seeded one, or the user's own Gaussians.
 * Those are JSON, so that requests compare by value.
 */
type Origin = number | string | null;

export interface ClassRequest {
  codes: Uint8Array;
  classes: number;
  /** The plotted columns, which may be the same one. */
  across: number;
  up: number;
}

export interface Classified {
  /** From the plotted columns alone. */
  plotted: Classifier;
  accuracyOnAll: number;
}

export function* classify(columns: Columns, { codes, classes, across, up }: ClassRequest): Task<Classified> {
  const chosen = [...new Set([across, up])].map((column) => columns[column]!);
  const plotted = yield* classifierOf(pointsOf(chosen), codes, classes);
  const all =
    chosen.length < columns.length ? yield* classifierOf(pointsOf(columns), codes, classes) : plotted;
  return { plotted, accuracyOnAll: all.accuracy };
}

/** It has no classes unless there are many rows to classify. */
export interface FitRequest extends ClassRequest {
  columns: Columns;
  k: number;
  seed: number;
  start: Origin;
  /** Only sent with many rows. With few, the result holds every step. */
  step: number | null;
}

export interface StartSummary {
  start: number;
  logLikelihoods: number[];
  isCollapsed: boolean;
}

/**
 * In every mixture here, the components are in the order of their final means, or of the user's own start.
 */
export interface Fitted {
  rulers: readonly Ruler[];
  start: number;
  starts: StartSummary[];
  /**
   * The start, then the mixture after each M step.
   * With many rows and no step asked for, it is the subsample's.
   */
  path: Scored[];
  lastStep: number;
  end: Scored;
  /** What a round was still gaining, if EM stopped short of the top. */
  lastGain: number | null;
  single: Scored;
  /** Only with many rows. */
  shades: Uint16Array | null;
  classified: Classified | null;
}

export interface Stage {
  now: Scored;
  coloredBy: Mixture | null;
}

/** Plain EM ends at a step that gains this little a row. */
const REPLAY_TOLERANCE = 1e-7;
const MAX_KEPT = 20;
/** The index of the user's own start. */
const UNNUMBERED = -1;

interface Kept {
  search: Search;
  fit?: Fit;
  replay?: Climb;
}

const keptFor = memoByObject<Points, Map<string, Kept>>(() => new Map());

function* searchFrom(points: Points, k: number, seed: number, start: number | string): Search {
  if (typeof start === 'string') {
    const mixture = (JSON.parse(start) as Gaussian[]).map((one) => componentFrom(one, points.rulers));
    const entrant = yield* enter(points, k, seed, UNNUMBERED, mixture);
    return yield* finish(points, [entrant], entrant, mixture);
  }
  const { ranking } = yield* resume(kept(points, k, seed, null), () => undefined);
  // A start that came of shaking another is known only to the search.
  const entrant =
    ranking.find(({ index }) => index === start - 1) ?? (yield* enter(points, k, seed, start - 1));
  return yield* finish(points, ranking, entrant);
}

function kept(points: Points, k: number, seed: number, start: Origin): Kept {
  const all = keptFor(points);
  const key = String([k, seed, start]);
  if (!all.has(key)) {
    if (all.size >= MAX_KEPT) all.delete(all.keys().next().value!);
    all.set(key, {
      search: start === null ? bestFit(points, k, seed) : searchFrom(points, k, seed, start),
    });
  }
  return all.get(key)!;
}

/** Takes a search on from wherever an earlier request left it. */
function* resume<Result>(
  one: Kept,
  present: (fit: Fit) => Result | undefined,
): Generator<Progress<Result> | undefined, Fit, void> {
  return (one.fit ??= yield* relayed(one.search, ({ fraction, partial }) => ({
    fraction,
    partial: partial && present(partial),
  })));
}

function presented(
  { ranking, entrant, end, shades }: Fit,
  path: Scored[],
  single: Scored,
  points: Points,
): Fitted {
  const order = end.mixture.map((_, k) => k);
  if (entrant.index !== UNNUMBERED) order.sort((a, b) => end.mixture[a]!.mean[0]! - end.mixture[b]!.mean[0]!);
  const ordered = ({ mixture, logLikelihood }: Scored): Scored => ({
    mixture: order.map((k) => mixture[k]!),
    logLikelihood,
  });
  return {
    rulers: points.rulers,
    start: entrant.index + 1,
    starts: ranking.map((one) => ({
      start: one.index + 1,
      logLikelihoods: one.run.path.map(({ logLikelihood }) => logLikelihood),
      isCollapsed: flatness(reached(one).mixture) > 0,
    })),
    path: path.map(ordered),
    lastStep: Math.max(2, 2 * (path.length - 1)),
    end: ordered(end),
    lastGain: end.lastGain,
    single,
    shades: shades ? reordered(shades, order) : null,
    classified: null,
  };
}

/**
 * Step 0 is the start. Odd steps are E steps, which color the points, and even ones are M steps, which move
 * the components and leave the colors as they were. From the last step on, it is the converged fit.
 */
export function stageAt(
  { path, end, lastStep }: Pick<Fitted, 'path' | 'end' | 'lastStep'>,
  step: number | null,
): Stage {
  const now = step === null || step >= lastStep ? undefined : path[step >> 1];
  if (step === null || !now) return { now: end, coloredBy: end.mixture };
  return { now, coloredBy: step === 0 ? null : path[(step - 1) >> 1]!.mixture };
}

export function* fit(request: FitRequest): Generator<Progress<Fitted> | undefined, Fitted, void> {
  const { columns, k, seed, start, step } = request;
  const points = pointsOf(columns);
  const { end: single } = yield* resume<Fitted>(kept(points, 1, 1, null), () => undefined);
  const classified = request.classes > 0 ? yield* classify(columns, request) : null;
  const mine = kept(points, k, seed, start);
  const show = (found: Fit): Fitted => ({
    ...presented(found, found.entrant.run.path, single, points),
    classified,
  });
  const found = yield* resume(mine, (partial) => (step === null ? show(partial) : undefined));
  let fitted = show(found);
  if (subsampleOf(points) === points || (fitted.shades && step === null)) return fitted;

  if (step !== null) {
    // The fit took shortcuts, so its steps are made again as plain EM on every row,
    // as far as they are asked for.
    const replay = (mine.replay ??= climbFrom(found.entrant.run.path[0]!.mixture));
    yield* climb(points, replay, (step >> 1) + 1, REPLAY_TOLERANCE);
    const replayed = presented(found, replay.path, single, points);
    fitted = { ...replayed, lastStep: Math.max(replayed.lastStep, replay.isOver ? 0 : fitted.lastStep) };
  }
  const { coloredBy } = stageAt(fitted, step);
  return { ...fitted, classified, shades: coloredBy && (yield* shadesOf(points, coloredBy)) };
}
