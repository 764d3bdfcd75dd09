import { memo, useEffect, useRef, type ReactNode } from 'react';
import { MAX_LABEL_LENGTH } from '../../scenario/inputs';
import { MAX_CATEGORIES, MIN_CATEGORIES } from '../../scenario/quantities';
import { beginGesture, setValues } from '../../store/actions';
import { currentScenario } from '../../store/store';
import { endTyping } from '../../ui/controls/gestures';
import { Button } from '../../ui/controls/Group';
import { NumberBox } from '../../ui/controls/NumberBox';
import { Sym } from '../../ui/Text';
import { withCategory, withChosen, withoutChosen } from './edits';
import { categoryName, letter, spec, type Values } from './inputs';
import type { Props } from './model';

/** Reads the values when it is called, so that a row need not be rendered again when another row changes. */
function change(make: (values: Values) => Partial<Values>): void {
  setValues(make(currentScenario().values as Values));
}

interface RowProps {
  index: number;
  label: string;
  alpha: number;
  count: number;
  isChosen: boolean;
}

const Row = memo(function Row({ index, label, alpha, count, isChosen }: RowProps): ReactNode {
  const name = categoryName(label, index);
  return (
    <div className={isChosen ? 'category chosen' : 'category'}>
      <input
        type="radio"
        name="row"
        aria-label={`Choose ${name}`}
        checked={isChosen}
        onChange={() => change((values) => withChosen(values, index + 1))}
      />
      <input
        type="text"
        aria-label={`Name of category ${index + 1}`}
        autoComplete="off"
        maxLength={MAX_LABEL_LENGTH}
        placeholder={letter(index)}
        title={label}
        value={label}
        onChange={({ target }) => {
          beginGesture(false);
          change(({ labels }) => ({ labels: labels.with(index, target.value) }));
        }}
        onBlur={endTyping}
      />
      <NumberBox
        input={spec.inputs.alpha.item}
        label={`Prior count of ${name}`}
        value={alpha}
        onChange={(shape) => change((values) => ({ alpha: values.alpha.with(index, shape) }))}
      />
      <NumberBox
        input={spec.inputs.counts.item}
        label={`Count of ${name}`}
        value={count}
        onChange={(seen) => change(({ counts }) => ({ counts: counts.with(index, seen) }))}
      />
    </div>
  );
});

const Head = memo(function Head({ size }: { size: number }): ReactNode {
  return (
    <div className="category-head">
      <Button disabled={size === MAX_CATEGORIES} onClick={() => change(withCategory)}>
        Add<span className="spoken"> a category</span>
      </Button>
      <Button disabled={size === MIN_CATEGORIES} onClick={() => change(withoutChosen)}>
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

export function CategoryTable({ values: { labels, alpha, counts, row } }: Props): ReactNode {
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
      <Head size={labels.length} />
      <div ref={rows} className="category-rows">
        {labels.map((label, k) => (
          <Row
            key={k}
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
