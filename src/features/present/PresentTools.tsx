import { memo, type ReactNode } from 'react';
import { showOverlay, togglePin } from '../../store/actions';
import { currentScenario, isWithheld, useLab } from '../../store/store';
import { Button } from '../../ui/controls/Group';
import { moveWorking, stopPresenting } from './presenting';

/** Every key of presenting has a button too, for a touch screen. */
export const PresentTools = memo(function PresentTools(): ReactNode {
  const isPinned = useLab((state) => currentScenario(state).pin !== null);
  const isWorkingShown = useLab((state) => currentScenario(state).working !== undefined);
  const isAsking = useLab(isWithheld);
  return (
    <div className="tools">
      <Button onClick={() => moveWorking(1)} disabled={isAsking}>
        {isWorkingShown ? 'Next step' : 'Working'}
      </Button>
      <Button onClick={togglePin} pressed={isPinned}>
        Pin
      </Button>
      <Button onClick={() => showOverlay('qr')}>QR</Button>
      <Button onClick={() => showOverlay('help')}>Help</Button>
      <Button onClick={stopPresenting}>Leave</Button>
    </div>
  );
});
