import type { ReactNode } from 'react';
import { Button } from '../../ui/controls/Group';
import { applyUpdate, postponeUpdate, useUpdate } from './serviceWorker';

export function UpdateOffer(): ReactNode {
  const { waiting } = useUpdate();
  return (
    waiting && (
      <div className="update" role="status">
        A new version is ready.
        <Button onClick={() => applyUpdate(waiting)}>Update</Button>
        <Button onClick={postponeUpdate}>Later</Button>
      </div>
    )
  );
}
