import { clamp } from '../../math/arrays';
import { logistic, logit } from '../../math/special/logistic';
import { simplestBetween } from '../../math/simplest';
import type { SliderRange } from '../../scenario/inputs';

/** Fewer than the slider has pixels, so that a mouse can reach every stop. */
const STOPS = 200;

type Mapping = readonly [forward: (value: number) => number, back: (along: number) => number];

const MAPPINGS: Record<NonNullable<SliderRange['scale']>, Mapping> = {
  linear: [(value) => value, (along) => along],
  log: [Math.log, Math.exp],
  logit: [logit, logistic],
  count: [(value) => Math.log1p(value / 4), (along) => 4 * Math.expm1(along)],
};

export interface SliderScale {
  lastStop: number;
  stopOf(value: number): number;
  valueAt(stop: number): number;
}

/** Evenly spaced stops, each standing for the roundest number near it, so that a drag lands on exactly 1%. */
export function sliderScale({ min, max, scale = 'linear' }: SliderRange, isWhole: boolean): SliderScale {
  const [forward, back] = MAPPINGS[scale];
  const lastStop = isWhole && scale === 'linear' ? clamp(max - min, 1, STOPS) : STOPS;
  const [start, step] = [forward(min), (forward(max) - forward(min)) / lastStop];
  return {
    lastStop,
    stopOf: (value) => Math.round((forward(clamp(value, min, max)) - start) / step) || 0,
    valueAt: (stop) => {
      if (stop <= 0) return min;
      if (stop >= lastStop) return max;
      const value = simplestBetween(
        back(start + (stop - 0.4999) * step),
        back(start + (stop + 0.4999) * step),
      );
      return isWhole ? Math.round(value) : value;
    },
  };
}
