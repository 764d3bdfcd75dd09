import { clamp } from '../../math/arrays';
import { gaussian, type Bell } from '../../math/distributions/gaussian';
import { roundTo } from '../../math/simplest';
import { limited } from '../../scenario/inputs';
import { niceRange, padded, type Range } from '../../ui/chart/axis';
import { heightIn, rangeAround, spanning, widenedFor } from '../../ui/chart/densityCurve';
import { spec } from './inputs';
import type { Model } from './model';

/** Up to this many points are taken for a sketch that someone is still clicking in. */
const MAX_SKETCH = 12;

function around({ mean, sd }: Bell, sds: number): Range {
  return rangeAround(gaussian(mean, sd), sds);
}

/**
 * The data sets the view. A guess widens it, unless that would shrink the data to a smudge.
 * A few points under the guess keep all of the view that they were clicked in,
 * so that the next can go anywhere.
 */
export function valueRange({ n, fit, best, guess }: Model, others: readonly Bell[]): Range {
  const empty = niceRange(...around(guess, 2.4), 10);
  const bells = [guess, ...others].map((bell) => around(bell, 2.4));
  if (!fit) return niceRange(...spanning(...bells), 10);
  const isSketch = n <= MAX_SKETCH && fit.min <= empty[1] && fit.max >= empty[0];
  const core = best
    ? spanning(padded([fit.min, fit.max], 0.05), around(best, 2.8))
    : around({ mean: fit.mean, sd: isSketch ? 1 : Math.max(1, guess.sd) }, 3);
  return niceRange(...widenedFor(isSketch ? spanning(core, empty) : core, bells, 0.25), 10);
}

export function densityRange(
  { best, guess }: Model,
  others: readonly Bell[],
  domain: Range,
  bars: number,
): Range {
  const heightOf = ({ mean, sd }: Bell): number => heightIn(domain, gaussian(mean, sd));
  const wanted = Math.max(bars, heightOf(best ?? guess), 0.5 / (domain[1] - domain[0]));
  const tallest = Math.max(...[guess, ...others].map(heightOf));
  // A needle of a guess runs off the top.
  // The room above the best fit is for a drag, when the axes hold still.
  return [0, niceRange(0, Math.max(1.2 * wanted, Math.min(1.1 * tallest, 3 * wanted)), 12)[1]];
}

export function logRange({ fit, best, guess }: Model): Range {
  const ends = fit ? [fit.min, fit.max] : around(guess, 2);
  const logs = [guess, best ?? guess].flatMap(({ mean, sd }) =>
    [mean, ...ends].map((x) => Math.max(-1e100, gaussian(mean, sd).logDensity(x))),
  );
  const [low, high] = [Math.min(0, ...logs) - 1, Math.max(0, ...logs)];
  return niceRange(low - 0.12 * (high - low), high, 10);
}

/**
 * The axes of the likelihood's surface.
 * They are centered on the best fit, or where that is hidden, on the extremes of the data.
 */
export function surfaceRanges({ fit, best, guess, isHidden }: Model): { mus: Range; sigmas: Range } {
  const { mean, sd } =
    fit && isHidden
      ? { mean: (fit.min + fit.max) / 2, sd: (fit.max - fit.min) / 4 }
      : { mean: fit?.mean ?? 4, sd: best?.sd ?? 1.5 };
  const center = { mean, sd: limited(sd, spec.inputs.sigma) };
  const near = clamp(guess.sd, center.sd / 20, center.sd * 20);
  return {
    mus: niceRange(...widenedFor(around(center, 2), [[guess.mean, guess.mean]], 0.3), 8),
    sigmas: [
      roundTo(Math.min(center.sd / (best ? 3 : 15), near), 1),
      roundTo(Math.max(center.sd * 5, near), 1),
    ],
  };
}
