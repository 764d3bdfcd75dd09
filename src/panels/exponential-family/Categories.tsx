import { memo, type ReactNode } from 'react';
import { sumOfOthers, times } from '../../math/arrays';
import { roundTo } from '../../math/simplest';
import { ListBox } from '../../ui/controls/ListBox';
import { NumberBox } from '../../ui/controls/NumberBox';
import { spec, type Values } from './inputs';
import type { Props } from './model';

/**
 * Chances that come from η, cut to fit their box. The largest takes up the rounding, so they still sum to 1.
 */
function forBox(q: readonly number[]): readonly number[] {
  if (q.every((share) => roundTo(share, 12) === share)) return q;
  const rounded = q.map((share) => roundTo(share, 4));
  const largest = q.indexOf(Math.max(...q));
  return rounded.with(largest, roundTo(1 - sumOfOthers(rounded, largest), 15));
}

/** A longer list adds unseen categories, and a shorter one drops the last. */
function withChances({ counts, labels }: Values, q: readonly number[]): Partial<Values> {
  return {
    q,
    counts: times(q.length, (i) => counts[i] ?? 0),
    labels: times(q.length, (i) => labels[i] ?? ''),
  };
}

export function Chances({ values, field, set }: Props): ReactNode {
  return (
    <ListBox
      {...field('q')}
      label="Chances q"
      value={forBox(values.q)}
      onChange={(q) => set(withChances(values, q))}
    />
  );
}

export const Counts = memo(function Counts({
  counts,
  labels,
  set,
}: Pick<Values, 'counts' | 'labels'> & Pick<Props, 'set'>): ReactNode {
  return (
    <div className="counts">
      {counts.map((count, index) => (
        <div key={index}>
          <span>{labels[index] ? `${index + 1}: ${labels[index]}` : `Count of ${index + 1}`}</span>
          <NumberBox
            input={spec.inputs.counts.item}
            label={`Count of ${labels[index] || index + 1}`}
            value={count}
            onChange={(to) => set({ counts: counts.with(index, to) })}
          />
        </div>
      ))}
    </div>
  );
});
