import { memo, type ReactNode } from 'react';
import { MAX_CATEGORIES, MIN_CATEGORIES } from '../../scenario/quantities';
import { Button, Buttons } from '../../ui/controls/Group';
import { NumberBox } from '../../ui/controls/NumberBox';
import { withCategory, withoutLast } from './edits';
import { spec, type Values } from './inputs';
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
            onChange={(to) => set({ counts: counts.with(index, to) })}
          />
        </div>
      ))}
    </div>
  );
});

export function AddOrRemove({ values, set }: Props): ReactNode {
  const { length } = values.q;
  return (
    <Buttons>
      <Button disabled={length === MAX_CATEGORIES} onClick={() => set(withCategory(values))}>
        Add a category
      </Button>
      <Button disabled={length === MIN_CATEGORIES} onClick={() => set(withoutLast(values))}>
        Drop last
      </Button>
    </Buttons>
  );
}
