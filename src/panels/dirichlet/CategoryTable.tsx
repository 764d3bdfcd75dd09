import { memo, useEffect, useRef, type ReactNode } from 'react';
import { MAX_CATEGORIES, MIN_CATEGORIES } from '../../scenario/quantities';
import { Button } from '../../ui/controls/Group';
import { NumberBox } from '../../ui/controls/NumberBox';
import { TextBox } from '../../ui/controls/TextBox';
import { Sym } from '../../ui/Text';
import { withCategory, withChosen, withoutChosen } from './edits';
import { categoryName, letter, spec } from './inputs';
import type { Props } from './model';

interface RowProps extends Pick<Props, 'set'> {
  index: number;
  label: string;
  alpha: number;
  count: number;
  isChosen: boolean;
}

const Row = memo(function Row({ index, label, alpha, count, isChosen, set }: RowProps): ReactNode {
  const name = categoryName(label, index);
  return (
    <div className={isChosen ? 'category chosen' : 'category'}>
      <input
        type="radio"
        name="row"
        aria-label={`Choose ${name}`}
        checked={isChosen}
        onChange={() => set((values) => withChosen(values, index + 1))}
      />
      <TextBox
        label={`Name of category ${index + 1}`}
        placeholder={letter(index)}
        value={label}
        onChange={(typed) => set(({ labels }) => ({ labels: labels.with(index, typed) }))}
      />
      <NumberBox
        input={spec.inputs.alpha.item}
        label={`Prior count of ${name}`}
        value={alpha}
        onChange={(shape) => set((values) => ({ alpha: values.alpha.with(index, shape) }))}
      />
      <NumberBox
        input={spec.inputs.counts.item}
        label={`Count of ${name}`}
        value={count}
        onChange={(seen) => set(({ counts }) => ({ counts: counts.with(index, seen) }))}
      />
    </div>
  );
});

const Head = memo(function Head({ size, set }: { size: number } & Pick<Props, 'set'>): ReactNode {
  return (
    <div className="category-head">
      <Button disabled={size === MAX_CATEGORIES} onClick={() => set(withCategory)}>
        Add<span className="spoken"> a category</span>
      </Button>
      <Button disabled={size === MIN_CATEGORIES} onClick={() => set(withoutChosen)}>
        Remove<span className="spoken"> the chosen category</span>
      </Button>
      <span data-tone="prior">
        Prior <Sym>α_k</Sym>
      </span>
      <span data-tone="data">
        Count <Sym>N_k</Sym>
      </span>
    </div>
  );
});

export function CategoryTable({ values: { labels, alpha, counts, row }, set }: Props): ReactNode {
  const rows = useRef<HTMLDivElement>(null);
  // Only the list scrolls to the chosen row. `scrollIntoView` would move the page too.
  useEffect(() => {
    const list = rows.current!;
    const { offsetTop, offsetHeight } = list.children[row - 1] as HTMLElement;
    list.scrollTop = Math.min(
      offsetTop,
      Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight),
    );
  }, [row]);
  return (
    <fieldset className="group minor categories" aria-label="Categories">
      <Head size={labels.length} set={set} />
      <div ref={rows} className="category-rows">
        {labels.map((label, k) => (
          <Row
            key={k}
            set={set}
            index={k}
            label={label}
            alpha={alpha[k]!}
            count={counts[k]!}
            isChosen={k === row - 1}
          />
        ))}
      </div>
    </fieldset>
  );
}
