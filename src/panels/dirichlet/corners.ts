import { tickStep } from 'd3-array';
import { sum, sumOfOthers } from '../../math/arrays';
import { WHOLE_TRIANGLE, type Patch } from '../../math/distributions/dirichletCells';
import { BETA_PRIOR } from '../belief/betaPrior';
import { conjugateBelief } from '../belief/conjugate';
import type { Values } from './inputs';
import type { Model } from './model';

// Three categories are the triangle's corners.
// With more, all but two are added up, which is again a Dirichlet.

/** The categories at the top, left and right corners. */
export type Corners = readonly (readonly number[])[];

export function cornersOf({ counts, row, versus }: Values): Corners {
  if (counts.length === 3) return [[0], [1], [2]];
  const others = [...counts.keys()].filter((k) => k !== row - 1);
  const second = others.includes(versus - 1) ? versus - 1 : others[0]!;
  return [[row - 1], [second], others.filter((k) => k !== second)];
}

export interface Merged {
  names: string[];
  prior: number[];
  posterior: number[];
  mle: number[] | null;
  map: number[] | null;
  mean: number[];
}

export function merged({ categories, chosen }: Model, corners: Corners): Merged {
  const total = (part: (category: Model['chosen']) => number): number[] =>
    corners.map((members) => sum(members.map((k) => part(categories[k]!))));
  return {
    names: corners.map((members) => (members.length === 1 ? categories[members[0]!]!.name : 'The rest')),
    prior: total(({ prior }) => prior.a),
    posterior: total(({ posterior }) => posterior.a),
    mle: chosen.mle === null ? null : total(({ mle }) => mle!),
    map: chosen.map === null ? null : total(({ map }) => map!),
    mean: total(({ posterior }) => posterior.mean),
  };
}

/**
 * The whole triangle, unless these Dirichlets would be specks in it.
 * Then a smaller one around them, with round edges.
 */
export function patchAround(beliefs: readonly (readonly number[])[]): Patch {
  const lowOf = (shapes: readonly number[], corner: number): number => {
    const { mean, sd } = conjugateBelief(BETA_PRIOR, shapes[corner]!, sumOfOthers(shapes, corner));
    return mean - 5 * sd;
  };
  const lows = [0, 1, 2].map((corner) =>
    Math.max(0, Math.min(...beliefs.map((shapes) => lowOf(shapes, corner)))),
  );
  // Shapes far below 1 have a tiny spread but a long tail, on the scale of 1 / strength.
  const tail = Math.max(...beliefs.map((shapes) => 5 / sum(shapes)));
  const span = Math.max(tail, 1 - sum(lows));
  if (span > 0.33) return WHOLE_TRIANGLE;
  const step = tickStep(0, span, 10);
  const slack = span - (1 - sum(lows));
  const rounded = lows.map((low) => Math.max(0, Math.floor((low - slack) / step)) * step);
  return { lows: rounded, span: 1 - sum(rounded) };
}

export function holds({ lows, span }: Patch, shares: readonly number[]): boolean {
  return shares.every((share, corner) => share >= lows[corner]! - 1e-6 * span);
}
