import { createElement, type ReactNode } from 'react';
import { showOverlay } from '../store/actions';
import { useLab } from '../store/store';
import { Guard } from '../ui/Guard';
import { onDemand } from '../ui/onDemand';

const dialogs = {
  help: onDemand(async () => (await import('./Help')).Help),
  qr: onDemand(async () => (await import('../features/present/LargeQr')).LargeQr),
};

function Overlay({ name }: { name: keyof typeof dialogs }): ReactNode {
  const loaded = dialogs[name].useLoaded();
  return loaded && createElement(loaded, { onClose: () => showOverlay(null) });
}

export function Overlays(): ReactNode {
  const overlay = useLab((state) => state.overlay);
  return (
    overlay && (
      <Guard key={overlay} floats subject="This dialog">
        <Overlay name={overlay} />
      </Guard>
    )
  );
}
