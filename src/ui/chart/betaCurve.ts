import { clamp } from '../../math/arrays';
import { betaDensity, betaSd } from '../../math/special/incompleteBeta';
import { dirichletMode } from '../../math/distributions/dirichlet';
import { short } from '../format';
import { niceRange, type Range } from './axis';
import type { FunctionCurve } from './curve';
import { aroundPeak } from './sampleCurve';

// How a Beta(a, b) density is framed, drawn and named.

export interface Shapes {
  a: number;
  b: number;
}

function peakOf({ a, b }: Shapes): number {
  return dirichletMode([a, b])?.[0] ?? a / (a + b);
}

/** All of 0 to 1, unless the densities would be hairlines there. */
export function betaRange(densities: readonly Shapes[]): Range {
  const ends = (sds: number): number[] => densities.map(({ a, b }) => a / (a + b) + sds * betaSd(a, b));
  const [low, high] = [Math.max(0, Math.min(...ends(-5.5))), Math.min(1, Math.max(...ends(5.5)))];
  if (high - low > 0.15) return [0, 1];
  const [from, to] = niceRange(low, high);
  return [Math.max(0, from), Math.min(1, to)];
}

/** The highest point in view. An infinite end is measured a little way in, and runs off the top. */
function heightOf(shapes: Shapes, [low, high]: Range): number {
  const inset = 0.02 * (high - low);
  const places = [clamp(peakOf(shapes), low, high), low + inset, high - inset];
  return Math.max(...places.map(betaDensity(shapes.a, shapes.b)).filter(Number.isFinite));
}

/** The top of the view. It holds the posteriors, and the other curves unless they would flatten those. */
export function betaTop(posteriors: readonly Shapes[], others: readonly Shapes[], domain: Range): number {
  const tallest = (all: readonly Shapes[]): number => Math.max(...all.map((one) => heightOf(one, domain)));
  const needed = tallest(posteriors);
  return 1.12 * clamp(tallest(others), needed, 2.5 * needed);
}

export function curveOf({ a, b }: Shapes): Pick<FunctionCurve, 'f' | 'focus'> {
  return { f: betaDensity(a, b), focus: aroundPeak(peakOf({ a, b }), betaSd(a, b)) };
}

export function nameOf({ a, b }: Shapes): string {
  return `Beta(${short(a)}, ${short(b)})`;
}
