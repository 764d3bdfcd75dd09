import { clamp } from '../../math/arrays';
import { memoByObject } from '../../math/memo';
import { momentsOf } from '../../math/summaries/moments';
import type { SliderRange } from '../../scenario/inputs';
import { MAX_MAGNITUDE } from '../../scenario/quantities';
import { niceRange, padded } from '../chart/axis';

/**
 * Slider ranges for a mean and a standard deviation in a column's own units. Everyday numbers
 * keep the declared ranges. They follow only the extremes, coarsely, so that they seldom change
 * and give no estimate away.
 */
export const dataRanges = memoByObject(
  (values: Float64Array): { position?: SliderRange; spread?: SliderRange } => {
    const { n, min, max } = momentsOf(values);
    if (n === 0 || (min >= -10 && max <= 10 && (min === max || max - min >= 0.5))) return {};
    const extent = niceRange(min, max);
    const [low, high] = niceRange(...padded(extent, 0.25));
    const power = clamp(Math.ceil(Math.log10(2 * (extent[1] - extent[0]))), -97, 100);
    return {
      position: { min: Math.max(low, -MAX_MAGNITUDE), max: Math.min(high, MAX_MAGNITUDE) },
      spread: { min: Number(`1e${power - 3}`), max: Number(`1e${power}`), scale: 'log' },
    };
  },
);
