import { useEffect, type ReactNode } from 'react';
import { currentScenario, useLab } from '../../store/store';
import { DataDialog } from './DataDialog';
import { useDesk } from './desk';
import { cancel } from './loading';
import { Status } from './Status';
import './workspace.css';

// A reading belongs to the panel that asked for it.
useLab.subscribe((state, before) => {
  if (state.panel === before.panel) return;
  cancel();
  useDesk.setState({ isOpen: false });
});

/** The dialog; or, while that is closed, a floating box with the progress or the trouble. */
export function Workspace(): ReactNode {
  const isOpen = useDesk((desk) => desk.isOpen);
  useEffect(
    () =>
      useLab.subscribe((state, before) => {
        // As with other problems, a refusal goes once the user moves on. A question waits, unless it would share the place.
        const { trouble } = useDesk.getState();
        const hasMovedOn = !trouble?.answers && currentScenario(state) !== currentScenario(before);
        if (trouble && (hasMovedOn || state.problems.length > 0)) cancel();
      }),
    [],
  );
  return isOpen ? <DataDialog /> : <Status className="floating" />;
}
