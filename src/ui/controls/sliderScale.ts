import { clamp, times } from '../../math/arrays';
import { logistic, logit } from '../../math/special/logistic';
import { simplestBetween } from '../../math/simplest';
import type { SliderRange } from '../../scenario/inputs';
import type { NumberStyle } from '../../scenario/numberText';
import { exactPercent, short } from '../format';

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

export interface SliderTick {
  /** From 0 at the slider's start to 1 at its end. */
  at: number;
  text: string;
}

const CHANCES = [0.5, 0.01, 0.99, 0.9, 0.1, 1e-4, 0.9999];
/** The least share of the slider between two ticks. */
const TICK_GAP = 0.21;

/** A few round values to label, where equal steps along the slider are not equal steps of the value. */
export function sliderTicks({ min, max, scale = 'linear' }: SliderRange, style: NumberStyle): SliderTick[] {
  if (scale === 'linear') return [];
  const [forward] = MAPPINGS[scale];
  const lowest = scale === 'count' ? 1 : Math.ceil(Math.log10(min));
  const powers = (): number[] =>
    times(Math.floor(Math.log10(max)) - lowest + 1, (step) => Number(`1e${lowest + step}`));
  const ticks: SliderTick[] = [];
  const ends = [min, max].filter((end) => scale === 'logit' || short(end) === short(end, 2));
  for (const value of [...(scale === 'logit' ? CHANCES : powers()), ...ends]) {
    const at = (forward(value) - forward(min)) / (forward(max) - forward(min));
    if (value >= min && value <= max && ticks.every((tick) => Math.abs(tick.at - at) >= TICK_GAP))
      ticks.push({ at, text: style === 'percent' ? exactPercent(value) : short(value).replace('1 × ', '') });
  }
  return ticks.sort((a, b) => a.at - b.at);
}
