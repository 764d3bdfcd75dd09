import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { times } from '../../math/arrays';
import { MAX_CATEGORIES } from '../../scenario/quantities';
import { Switch } from '../../ui/controls/Choices';
import { Button } from '../../ui/controls/Group';
import { Dialog } from '../../ui/Dialog';
import { editing, withHypotheses, withNewClue, withOutcomes, withoutClue, type TableEdit } from './edits';
import { CLUE_SUFFIXES } from './inputs';
import type { Props } from './model';
import { Sheet } from './Sheet';

function ClueTabs({ model: { clues, shown }, set }: Props): ReactNode {
  const options = Object.fromEntries(times(clues.length, (index) => [index + 1, clues[index]!.name]));
  return (
    <div className="buttons small">
      <Switch
        input={{ label: 'Clue', options }}
        value={String(shown + 1)}
        onChange={(clue) => set({ clue: Number(clue), ...(clue !== '1' && { view: 'mosaic' }) })}
      />
      <span className="minor">
        <Button
          onClick={() => set(editing((table) => withoutClue(table, shown), { clue: Math.max(shown, 1) }))}
        >
          Remove clue
        </Button>
      </span>
    </div>
  );
}

/** The buttons stand above the sheet, so that they stay put as it grows. */
function Editor({
  children,
  isShown = true,
  ...props
}: Props & { children?: ReactNode; isShown?: boolean }): ReactNode {
  const { values, model, set, isWithheld } = props;
  const { table, names, clues, shown } = model;
  const scroller = useRef<HTMLDivElement>(null);
  // Turning one form into the other would do a part of the question's work.
  const isJoint = isWithheld ? table.isJoint && shown === 0 : values.view === 'joint';
  const columns = clues[shown]!.outcomes.length;
  const grow = (edit: TableEdit, toward: ScrollToOptions): void => {
    flushSync(() => set(editing(edit)));
    scroller.current?.scrollTo(toward);
  };
  const atLimit = (count: number, most: number, things: string): string | false =>
    count === most && `The limit is ${most} ${things}.`;
  return (
    <div className="table-editor">
      <div className="buttons small minor">
        <Button
          whyNot={atLimit(names.length, MAX_CATEGORIES, 'hypotheses')}
          onClick={() => grow((before) => withHypotheses(before, names.length + 1), { top: 1e5 })}
        >
          + Hypothesis
        </Button>
        <Button
          whyNot={atLimit(columns, MAX_CATEGORIES, 'outcomes')}
          onClick={() => grow((before) => withOutcomes(before, shown, columns + 1), { left: 1e5 })}
        >
          + Outcome
        </Button>
        <Button
          whyNot={atLimit(clues.length, CLUE_SUFFIXES.length, 'clues')}
          onClick={() => set(editing(withNewClue, { clue: clues.length + 1, view: 'mosaic' }))}
        >
          + Clue
        </Button>
        {children}
      </div>
      {clues.length > 1 && <ClueTabs {...props} />}
      {isShown && (
        <div className={isWithheld ? undefined : 'minor'}>
          <Sheet {...{ model, set, isWithheld, isJoint, scroller }} />
          <p className="note">
            Type or paste. {isJoint ? 'All are divided by their total.' : 'Each row is divided by its sum.'}
          </p>
        </div>
      )}
    </div>
  );
}

/** The sheet in the sidebar, or on request as large as the screen. */
export function TableEditor(props: Props): ReactNode {
  const [isEnlarged, setEnlarged] = useState(false);
  return (
    <>
      <Editor {...props} isShown={!isEnlarged}>
        <Button onClick={() => setEnlarged(true)}>Enlarge</Button>
      </Editor>
      {isEnlarged && (
        <Dialog title="Your table" className="large-sheet edits-scenario" onClose={() => setEnlarged(false)}>
          <Editor {...props} />
        </Dialog>
      )}
    </>
  );
}
