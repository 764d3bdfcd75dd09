import { memo, type ReactNode } from 'react';
import { practicePanel } from '../features/practice/session';
import type { Spec } from '../scenario/spec';
import { resetPanel, togglePin } from '../store/actions';
import { redo, undo } from '../store/undo';
import { navigate } from '../store/address';
import { restoreScene } from '../store/playing';
import { currentScenario, currentTimeline, useLab } from '../store/store';
import { Button } from '../ui/controls/Group';

/** In a lesson, the scene stands for its panel's defaults. */
function reset(isWithheld: boolean): void {
  const { playing, panel } = useLab.getState();
  if (playing?.opened?.panel === panel) restoreScene();
  else navigate(() => resetPanel(isWithheld ? currentScenario().ask : null));
}

export const Tools = memo(function Tools({
  spec,
  isWithheld,
}: {
  spec: Spec;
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
      <Button onClick={() => practicePanel(spec.id)}>Practice</Button>
    </div>
  );
});
