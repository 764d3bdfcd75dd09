import { clamp, times } from '../../math/arrays';
import { density, type Distribution } from '../../math/distributions/distribution';
import { niceRange, type Range } from '../../ui/chart/axis';
import { heightIn, rangeAround, widenedFor } from '../../ui/chart/densityCurve';
import type { Props } from './model';

const MOST_BARS = 150;
/** The distribution keeps at least this share of the frame's width and height. */
const LEAST_SHARE = 0.15;

function bodyOf(distribution: Distribution): Range {
  const { support, isDiscrete } = distribution;
  if (Number.isFinite(support[1])) return support;
  const [low, high] = rangeAround(distribution, 3.5);
  return isDiscrete ? [Math.floor(low), Math.ceil(high) + 1] : [low, high];
}

export interface Frame {
  range: Range;
  height: number;
  /** The outcomes that get a bar. Of a very wide distribution, only every `step`th does. */
  outcomes: number[];
  step: number;
}

/** The family's usual frame, where the distribution, the pin and the data show well in it. */
export function frameOf({ model, pinned }: Props): Frame {
  const { distribution, family, data, shares } = model;
  const { isDiscrete } = distribution;
  const ghost = pinned?.model.family === family ? [pinned.model.distribution] : [];
  const seen: Range[] = data.n > 0 ? [[Math.min(...data.start), Math.max(...data.start)]] : [];
  const wanted = widenedFor(
    bodyOf(distribution),
    [...ghost.map(bodyOf), ...seen, family.outcomes.range],
    LEAST_SHARE,
  );
  const range = isDiscrete ? wanted : niceRange(...wanted, 10);
  const step = Math.ceil((range[1] - range[0] + 1) / MOST_BARS);
  const outcomes = isDiscrete
    ? times(Math.floor((range[1] - range[0]) / step) + 1, (i) => range[0] + i * step)
    : [];
  const peakOf = (one: Distribution): number =>
    isDiscrete ? density(one, clamp(one.mode!, ...range)) : heightIn(range, one);
  const peak = peakOf(distribution);
  const others = [family.outcomes.height, ...ghost.map(peakOf), ...(shares ?? []).map(([, share]) => share)];
  const top = Math.max(1.1 * peak, ...others.filter((height) => LEAST_SHARE * height <= peak));
  return { range, height: niceRange(0, isDiscrete ? Math.min(1, top) : top)[1], outcomes, step };
}
