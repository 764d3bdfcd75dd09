// What the BIC plot's worker does.

import { memoByObject } from '../../math/memo';
import { bicOf, flatness } from '../../math/mixture/component';
import { MAX_COMPONENTS } from '../../math/mixture/limits';
import { pointsOf, type Points } from '../../math/mixture/points';
import { quickFit } from '../../math/mixture/quickFit';
import type { Progress } from '../../ui/job/serveJob';

export interface SweepRequest {
  columns: readonly Float64Array[];
  seed: number;
  /** The sweep goes at least this far. */
  upTo: number;
}

export interface BicPoint {
  k: number;
  bic: number;
  isCollapsed: boolean;
}

/** The lowest BIC among the sound fits, if there is one. */
export function lowestBic(found: readonly BicPoint[]): BicPoint | undefined {
  return found.filter(({ isCollapsed }) => !isCollapsed).sort((a, b) => a.bic - b.bic)[0];
}

/** The plot of so few rows is done about as soon as its first points could be drawn. */
const MAX_ROWS_AT_ONCE = 500;

/** By seed and K, so that a longer sweep refits nothing. */
const keptFor = memoByObject<Points, Map<string, BicPoint>>(() => new Map());

/** BIC for K = 1, 2 and so on, until it is two past the lowest. */
export function* sweep({
  columns,
  seed,
  upTo,
}: SweepRequest): Generator<Progress<BicPoint[]> | undefined, BicPoint[], void> {
  const points = pointsOf(columns);
  const kept = keptFor(points);
  const found: BicPoint[] = [];
  const last = (): number => Math.min(MAX_COMPONENTS, Math.max(upTo, (lowestBic(found)?.k ?? 0) + 2));
  for (let k = 1; k <= last(); k++) {
    const key = String([seed, k]);
    if (!kept.has(key)) {
      const { mixture, logLikelihood } = yield* quickFit(points, k, seed, k - (lowestBic(found)?.k ?? 0));
      kept.set(key, {
        k,
        bic: bicOf(logLikelihood, k, columns.length, points.rows),
        isCollapsed: flatness(mixture) > 0,
      });
    }
    found.push(kept.get(key)!);
    // A round costs as much as it has components.
    yield { fraction: (k / last()) ** 2, partial: points.rows > MAX_ROWS_AT_ONCE ? found : undefined };
  }
  return found;
}
