import { memo, useEffect, useRef, type ReactNode } from 'react';
import { MAX_CATEGORIES, MIN_CATEGORIES } from '../../scenario/quantities';
import { Button } from '../../ui/controls/Group';
import { NumberBox } from '../../ui/controls/NumberBox';
import { TextBox } from '../../ui/controls/TextBox';
import { Sym } from '../../ui/Text';
import { withCategory, withChosen, withFairDie, withoutCategory } from './edits';
import { categoryName, letter, spec } from './inputs';
import type { Props } from './model';

/** On a laptop, above the presets. */
const ROWS_THAT_FIT = 4;

interface RowProps extends Pick<Props, 'set'> {
  index: number;
  label: string;
  alpha: number;
  count: number;
  weight: number;
  isChosen: boolean;
  canGo: boolean;
}

interface EntryProps extends Pick<RowProps, 'index' | 'label' | 'set'> {
  list: 'alpha' | 'counts' | 'die';
  value: number;
}

const Entry = memo(function Entry({ list, index, label, value, set }: EntryProps): ReactNode {
  return (
    <NumberBox
      input={spec.inputs[list].item}
      label={label}
      value={value}
      onChange={(typed) => set((values) => ({ [list]: values[list].with(index, typed) }))}
    />
  );
});

const Row = memo(function Row({
  index,
  label,
  alpha,
  count,
  weight,
  isChosen,
  canGo,
  set,
}: RowProps): ReactNode {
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
      <Entry list="alpha" label={`Prior count of ${name}`} value={alpha} {...{ index, set }} />
      <Entry list="counts" label={`Count of ${name}`} value={count} {...{ index, set }} />
      <Entry list="die" label={`Weight of ${name} on the die`} value={weight} {...{ index, set }} />
      <button
        type="button"
        aria-label={`Remove ${name}`}
        aria-disabled={!canGo || undefined}
        onClick={({ detail }) => canGo && detail < 2 && set((values) => withoutCategory(values, index))}
      >
        ×
      </button>
    </div>
  );
});

const HEAD = (
  <div className="category category-head" aria-hidden="true">
    <span data-tone="prior">
      Prior <Sym>α_k</Sym>
    </span>
    <span data-tone="data">
      Count <Sym>N_k</Sym>
    </span>
    <span title="The Roll buttons throw a die whose faces come up in proportion to these">Weight</span>
  </div>
);

const Tools = memo(function Tools({
  isFull,
  isFair,
  set,
}: { isFull: boolean; isFair: boolean } & Pick<Props, 'set'>): ReactNode {
  return (
    <div className="category-tools">
      <Button disabled={isFull} onClick={() => set(withCategory)}>
        Add a category
      </Button>
      <Button disabled={isFair} onClick={() => set(withFairDie)}>
        {isFair ? 'The die is fair' : 'Make the die fair'}
      </Button>
    </div>
  );
});

export function CategoryTable({ values: { labels, alpha, counts, die, row }, set }: Props): ReactNode {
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
      <Tools
        isFull={labels.length === MAX_CATEGORIES}
        isFair={die.every((weight) => weight === die[0])}
        set={set}
      />
      {HEAD}
      <div ref={rows} className={labels.length > ROWS_THAT_FIT ? 'category-rows long' : 'category-rows'}>
        {labels.map((label, k) => (
          <Row
            key={k}
            set={set}
            index={k}
            label={label}
            alpha={alpha[k]!}
            count={counts[k]!}
            weight={die[k]!}
            isChosen={k === row - 1}
            canGo={labels.length > MIN_CATEGORIES}
          />
        ))}
      </div>
    </fieldset>
  );
}
