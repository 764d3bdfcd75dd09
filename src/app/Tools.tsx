import { memo, type ReactNode } from 'react';
import type { Parts } from '../panels/panel';
import { practiceScenario } from '../features/practice/practiceScenario';
import { MAX_SEED } from '../scenario/inputs';
import type { Spec } from '../scenario/spec';
import { redo, resetPanel, showScenario, togglePin, undo } from '../store/actions';
import { navigate } from '../store/address';
import { restoreScene } from '../store/playing';
import { currentScenario, currentTimeline, useLab } from '../store/store';
import { Button } from '../ui/controls/Group';

/** Each press moves on to the panel's next kind of question, with fresh numbers. */
function practice(spec: Spec, parts: Parts): void {
  const { past, now } = currentTimeline();
  const last = [...past, now].findLast(({ ask }) => ask !== null);
  const asked = parts.questions.findIndex(({ readout }) => readout === last?.ask);
  const question = parts.questions[(asked + 1) % parts.questions.length]!;
  const seed = Math.floor(Math.random() * MAX_SEED);
  navigate(() => showScenario(practiceScenario(spec, parts, question, seed, useLab.getState().catalog)));
  requestAnimationFrame(() => {
    document.querySelector('.ask')?.scrollIntoView({ block: 'nearest' });
    document.querySelector<HTMLElement>('.ask input')?.focus();
  });
}

/** In a lesson, the scene stands for its panel's defaults. */
function reset(isWithheld: boolean): void {
  const { playing, panel } = useLab.getState();
  if (playing?.opened?.panel === panel) restoreScene();
  else navigate(() => resetPanel(isWithheld ? currentScenario().ask : null));
}

export const Tools = memo(function Tools({
  spec,
  parts,
  isWithheld,
}: {
  spec: Spec;
  parts: Parts;
  isWithheld: boolean;
}): ReactNode {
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
      <Button onClick={() => reset(isWithheld)}>Reset</Button>
      <Button onClick={togglePin} pressed={isPinned}>
        Pin
      </Button>
      <Button onClick={() => practice(spec, parts)}>Practice</Button>
    </div>
  );
});
