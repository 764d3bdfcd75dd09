import { sum } from '../../math/arrays';
import { shuffledStart } from '../../math/exponential-family/sameStatistics';
import { memoOfLatest } from '../../math/memo';
import { seededRandom, type Random } from '../../math/random/random';
import { columnOf } from '../../scenario/data';
import type { Point } from '../../ui/chart/axis';
import { numbersFor } from '../intake';
import { spec, type Values } from './inputs';

const MOST_SHOWN = 60;

/** Some data, as the likelihood sees it. */
export interface DataSummary {
  n: number;
  /** The sufficient statistics ΣT(x), one for each natural parameter. */
  totals: number[];
  /** Σ log h(x). */
  logBase: number;
  logLikelihood: number;
  /** The first observations. */
  start: readonly number[];
}

export interface Observed {
  data: DataSummary;
  /** Other data with the same sufficient statistics. Null where there is none. */
  twin: DataSummary | null;
  /** Each outcome with its share of the data. Null where there are too many outcomes. */
  shares: readonly Point[] | null;
  /** The maximum likelihood parameters, which may lie on the edge of the family. Null with no data. */
  estimate: Partial<Values> | null;
  /** Whether a finite η gives them. */
  isAttained: boolean;
}

/** Data that is known by how often each of the `outcomes` was seen. Its twin is another order. */
export function observeCounts(
  outcomes: readonly number[],
  counts: readonly number[],
  logChances: readonly number[],
  seed: number,
): Omit<Observed, 'estimate'> {
  const n = sum(counts);
  const logLikelihood = sum(counts.map((count, i) => count * logChances[i]!));
  const ordered = (order: number[]): DataSummary => ({
    n,
    totals: counts.slice(0, -1),
    logBase: 0,
    logLikelihood,
    start: order.map((category) => outcomes[category]!),
  });
  const order = shuffledStart(counts, MOST_SHOWN, seededRandom(0, 0));
  const seen = counts.filter((count) => count > 0).length;
  return {
    data: ordered(order),
    twin: seen > 1 ? ordered(shuffledStart(counts, MOST_SHOWN, seededRandom(seed, 1), order[0])) : null,
    shares: n > 0 ? counts.map((count, i) => [outcomes[i]!, count / n]) : [],
    isAttained: seen === counts.length,
  };
}

export const POINTS_INTAKE = numbersFor<Values>(spec.inputs.data, (data) => ({ data }));

/** Remembers the last twin, which takes a pass over every row to make. */
const lastTwin = memoOfLatest<Float64Array>();

/** Data that is a column of numbers. The twin's sums and likelihood come from its own values. */
export function observePoints(
  { data, seed, family }: Values,
  summarize: (column: Float64Array) => Omit<DataSummary, 'n' | 'start'>,
  makeTwin: false | ((column: Float64Array, random: Random) => Float64Array),
): Pick<Observed, 'data' | 'twin'> {
  const column = columnOf(data);
  const summaryOf = (points: Float64Array): DataSummary => ({
    ...summarize(points),
    n: points.length,
    start: [...points.subarray(0, MOST_SHOWN)],
  });
  return {
    data: summaryOf(column),
    twin: makeTwin
      ? summaryOf(lastTwin(column, `${family} ${seed}`, () => makeTwin(column, seededRandom(seed))))
      : null,
  };
}
