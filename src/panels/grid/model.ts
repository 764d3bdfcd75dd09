import { sum } from '../../math/arrays';
import { gridBelief, gridPoints, logLinearFit, peakIndex, type GridBelief } from '../../math/bayes/grid';
import type { Distribution, Interval, Tails } from '../../math/distributions/distribution';
import { memoOfLatest } from '../../math/memo';
import { roundTo } from '../../math/simplest';
import { attempt } from '../../scenario/refusal';
import type { JobState } from '../../ui/job/useJob';
import type { PanelProps } from '../panel';
import type { Inputs, Values } from './inputs';
import type { Likelihood, LogLikelihoods } from './likelihoods/likelihood';
import { LIKELIHOODS } from './likelihoods/list';
import { weightsFrom, withTrueSource, type Shape } from './shapes';

/** All that follows from the likelihood at each point. */
export interface Update extends LogLikelihoods {
  /** The likelihood by itself, scaled to a sum of 1. Null where the data is impossible at every point. */
  alone: GridBelief | null;
  /** Null where the prior rules out all that the data allows. */
  posterior: GridBelief | null;
  /** The same with each prior weight raised to a power. */
  posteriorAt: (power: number) => GridBelief | null;
  logEvidence: number;
  /** A row of the Bayes table, in logs, since a double may not hold its numbers. */
  rowAt: (index: number) => { likelihood: number; product: number; posterior: number };
}

export interface Model {
  kind: Likelihood;
  shape: Shape;
  points: readonly number[];
  step: number;
  prior: GridBelief;
  /** Null while a worker is at it. */
  update: Update | null;
  /** The same, or until then the one before, for a dimmed figure. */
  drawn: Update | null;
  posterior: GridBelief | null;
  mle: number | null;
  interval: Interval | null;
  threshold: Tails | null;
  /**
   * The share of the likelihood that lies on points of prior 0.
   * A flat likelihood points nowhere, so none of it does.
   */
  ruledOut: number;
  /** The exact posterior, where the prior's shape is conjugate. */
  conjugate: { distribution: Distribution; name: string } | null;
}

export type Props = PanelProps<Inputs, Model>;

/**
 * On fewer points than this, weights may fit a conjugate prior by chance, so their source is asked for more.
 */
const POINTS_FOR_FIT = 17;

/** All that the data plays no part in. */
interface Origin {
  points: number[];
  logPrior: number[];
  prior: GridBelief;
  shape: Shape;
  /** The coefficients that make it a conjugate prior, if any do. */
  powers: readonly number[] | null;
}

function powersOf(values: Values): Origin['powers'] {
  const { conjugacy } = LIKELIHOODS[values.likelihood];
  const size = Math.max(POINTS_FOR_FIT, values.prior.length);
  const weights = size === values.prior.length ? values.prior : attempt([], () => weightsFrom(values, size));
  if (!conjugacy || !weights) return null;
  const terms = gridPoints([values.from, values.to], size).map((x) => conjugacy.terms(x, values));
  const fit = logLinearFit(
    weights,
    terms.map(([first]) => first),
    terms.map(([, second]) => second),
  );
  return fit && fit.map((power) => (Math.abs(power) < 1e-7 ? 0 : roundTo(power, 7)));
}

function originOf(values: Values): Origin {
  const source = withTrueSource(values);
  const points = gridPoints([values.from, values.to], values.prior.length);
  const logPrior = values.prior.map(Math.log);
  return {
    points,
    logPrior,
    prior: gridBelief(points, logPrior)!,
    shape: source.shape,
    powers: powersOf(source),
  };
}

const rememberedOrigin = memoOfLatest<Origin>();

export function model(values: Values, job: JobState<number[]>): Model {
  const { from, to, prior: weights } = values;
  const kind = LIKELIHOODS[values.likelihood];
  const variant = [values.likelihood, from, to, values.shape, values.formula, values.outline.length].join();
  const { points, logPrior, prior, shape, powers } = rememberedOrigin(weights, variant, () =>
    originOf(values),
  );

  const updateBy = ({ offset, logs }: LogLikelihoods): Update => {
    // The logs may be so huge that adding the prior's would not change them,
    // so the best that counts is taken off first.
    const best = Math.max(-Number.MAX_VALUE, ...logs.filter((_, i) => weights[i]! > 0));
    const posteriorAt = (power: number): GridBelief | null =>
      gridBelief(
        points,
        logs.map((log, i) => (weights[i]! > 0 ? log - best + power * logPrior[i]! : -Infinity)),
      );
    const posterior = posteriorAt(1);
    const logEvidence = posterior ? offset + best + posterior.logTotal - prior.logTotal : -Infinity;
    const rowAt: Update['rowAt'] = (i) => {
      const product = Math.log(prior.masses[i]!) + offset + logs[i]!;
      return { likelihood: offset + logs[i]!, product, posterior: product - logEvidence };
    };
    return { offset, logs, alone: gridBelief(points, logs), posterior, posteriorAt, logEvidence, rowAt };
  };
  const fromWorker = (logs: number[] | null): Update | null =>
    logs?.length === points.length ? updateBy({ offset: 0, logs }) : null;
  const update = kind.request?.(values) ? fromWorker(job.result) : updateBy(kind.at(points, values));
  const posterior = update?.posterior ?? null;
  const hasData = update?.logs.some((log) => log !== update.logs[0]);
  const best = update && peakIndex(update.logs);

  return {
    kind,
    shape,
    points,
    step: (to - from) / (points.length - 1),
    prior,
    update,
    drawn: update ?? fromWorker(job.stale),
    posterior,
    mle: best === null ? null : points[best]!,
    interval: posterior && posterior.interval(values.level),
    threshold: posterior && posterior.tails(values.threshold),
    ruledOut: update && hasData ? sum(update.alone?.masses.filter((_, i) => weights[i] === 0) ?? []) : 0,
    conjugate: powers && kind.conjugacy!.posterior(powers[0]!, powers[1]!, values),
  };
}
