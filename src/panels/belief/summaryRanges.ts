import type { SliderRange } from '../../scenario/inputs';
import { position, spread } from '../../scenario/quantities';
import { dataRanges } from '../../ui/controls/dataRanges';

export type Ranges = ReturnType<typeof dataRanges>;
type Summary = readonly [mean: number, sd: number];

const EVERYDAY = {
  position: position({ label: '', initial: 0 }).slider,
  spread: spread({ label: '', initial: 1 }).slider,
};

export function rangesOf([mean, sd]: Summary): Ranges {
  return dataRanges(Float64Array.of(mean - 2 * sd, mean + 2 * sd));
}

/**
 * The summary that the ranges follow.
 * It stays as it is while they hold the new values, so that no slider moves its own ends.
 */
export function standIn(kept: Summary | null, mean: number, sd: number): Summary {
  if (!kept) return [mean, sd];
  const ranges = { ...EVERYDAY, ...rangesOf(kept) };
  const holds = ({ min, max }: SliderRange, value: number, before: number): boolean =>
    value === before || (value >= min && value <= max);
  return holds(ranges.position, mean, kept[0]) && holds(ranges.spread, sd, kept[1]) ? kept : [mean, sd];
}
