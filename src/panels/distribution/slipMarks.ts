import { clamp } from '../../math/arrays';
import type { Interval } from '../../math/distributions/distribution';
import type { RuleCurve, Tag } from '../../ui/chart/curve';
import type { Props } from './model';
import { rangesOfSlip } from './questions';

interface SlipMarks {
  /** What the slip counted. */
  ranges: readonly Interval[];
  tags(domain: Interval, heightAt: (x: number) => number): Tag[];
  rules: RuleCurve[];
}

/** How the figure shows a slip: as the values that it counted, or as a line at the number that it gave. */
export function marksOf({ mistake, model, values }: Props): SlipMarks {
  const none = { ranges: [], tags: () => [], rules: [] };
  if (!mistake) return none;
  const { readout, value, label } = mistake;
  if (readout === 'quantile') return { ...none, rules: [{ atX: value, tone: 'mistake', label }] };
  const counted = rangesOfSlip(mistake.id, model, values);
  if (readout === 'density' && !counted) return { ...none, rules: [{ atY: value, tone: 'mistake', label }] };
  // A wrong variance is shown as the standard deviation that it implies, on each side of the mean.
  const [mean, sd] = [model.distribution.mean ?? 0, Math.sqrt(value)];
  const ranges = counted ?? [[mean - sd, mean + sd]];
  const [from, to] = ranges.find(([start, end]) => start <= end && end > -Infinity) ?? [0, 0];
  const text = counted ? label : `${label}: mean ± √ of yours`;
  return {
    ranges,
    rules: [],
    tags(domain, heightAt) {
      const x = (clamp(from, ...domain) + clamp(to, ...domain)) / 2;
      return [{ at: [x, model.distribution.isDiscrete ? heightAt(x) : 0], text, tone: 'mistake' }];
    },
  };
}
