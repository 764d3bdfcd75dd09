import type { ReactNode } from 'react';
import { useLab } from '../../store/store';
import { Guard } from '../../ui/Guard';
import { onDemand } from '../../ui/onDemand';
import { showOverlay } from './presenting';

const dialogs = {
  keys: onDemand(async () => (await import('./Keys')).Keys),
  qr: onDemand(async () => (await import('./Keys')).Keys),
};

function Overlay({ name }: { name: keyof typeof dialogs }): ReactNode {
  return dialogs[name].useLoaded()?.({ onClose: () => showOverlay(null) });
}

export function Overlays(): ReactNode {
  const overlay = useLab((state) => state.overlay);
  return (
    overlay && (
      <Guard key={overlay} subject="This dialog">
        <Overlay name={overlay} />
      </Guard>
    )
  );
}
