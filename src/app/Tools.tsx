import { memo, type ReactNode } from 'react';
import type { Parts } from '../panels/panel';
import { practiceScenario } from '../features/practice/practiceScenario';
import { MAX_SEED } from '../scenario/inputs';
import type { Spec } from '../scenario/spec';
import { redo, resetPanel, showScenario, togglePin, undo } from '../store/actions';
import { currentScenario, currentTimeline, useLab } from '../store/store';
import { Button } from '../ui/controls/Group';

/** Each press moves on to the panel's next kind of question, with fresh numbers. */
function practice(spec: Spec, parts: Parts): void {
  const asked = parts.questions.findIndex(({ readout }) => readout === currentScenario().ask);
  const question = parts.questions[(asked + 1) % parts.questions.length]!;
  showScenario(
    practiceScenario(spec, parts, question, Math.floor(Math.random() * MAX_SEED), useLab.getState().catalog),
  );
  requestAnimationFrame(() => document.querySelector<HTMLElement>('.ask input')?.focus());
}

export const Tools = memo(function Tools({ spec, parts }: { spec: Spec; parts: Parts }): ReactNode {
  const canUndo = useLab((state) => currentTimeline(state).past.length > 0);
  const canRedo = useLab((state) => currentTimeline(state).future.length > 0);
  const isPinned = useLab((state) => currentScenario(state).pin !== null);
  return (
    <div className="tools">
      <Button onClick={undo} disabled={!canUndo}>
        Undo
      </Button>
      <Button onClick={redo} disabled={!canRedo}>
        Redo
      </Button>
      <Button onClick={resetPanel}>Reset</Button>
      <Button onClick={togglePin} pressed={isPinned}>
        Pin
      </Button>
      <Button onClick={() => practice(spec, parts)}>Practice</Button>
    </div>
  );
});
