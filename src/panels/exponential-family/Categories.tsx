import { memo, type ReactNode } from 'react';
import { withShare } from '../../math/exponentialFamily';
import { Button, Buttons } from '../../ui/controls/Group';
import { NumberBox } from '../../ui/controls/NumberBox';
import { MAX_CATEGORIES, spec, type Values } from './inputs';
import type { Props } from './model';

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
            onChange={(to) => set({ counts: counts.map((old, i) => (i === index ? to : old)) })}
          />
        </div>
      ))}
    </div>
  );
});

export function AddOrRemove({ values: { q, counts, labels }, set }: Props): ReactNode {
  const k = q.length;
  const add = (): boolean =>
    set({ q: withShare([...q, 0], k, 1 / (k + 1)), counts: [...counts, 0], labels: [...labels, ''] });
  const remove = (): boolean =>
    set({ q: withShare(q, k - 1, 0).slice(0, -1), counts: counts.slice(0, -1), labels: labels.slice(0, -1) });
  return (
    <Buttons>
      <Button disabled={k === MAX_CATEGORIES} onClick={add}>
        Add a category
      </Button>
      <Button disabled={k === 2} onClick={remove}>
        Drop last
      </Button>
    </Buttons>
  );
}
