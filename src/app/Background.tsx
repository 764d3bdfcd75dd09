import { useEffect, type ReactNode } from 'react';
import { prepareForPanel } from '../features/data/prepareData';
import { showOverlay } from '../store/actions';
import { syncStoredData } from '../store/dataKeeper';
import { useLab } from '../store/store';
import { Guard } from '../ui/Guard';
import { componentOf, onDemand } from '../ui/onDemand';
import { useShortcuts } from './shortcuts';

const help = onDemand(() => import('./Help'));
const qr = onDemand(() => import('../features/present/LargeQr'));
const Help = componentOf(help.useLoaded, 'Help');
const LargeQr = componentOf(qr.useLoaded, 'LargeQr');
const close = (): void => showOverlay(null);

/** What works behind every page: the keys, the dialogs that they open, and the storing of large data. */
export function Background(): ReactNode {
  useShortcuts();
  useEffect(() => syncStoredData(prepareForPanel), []);
  const overlay = useLab((state) => state.overlay);
  return (
    <Guard key={overlay} floats subject="This dialog">
      {overlay === 'help' && <Help onClose={close} />}
      {overlay === 'qr' && <LargeQr onClose={close} />}
    </Guard>
  );
}
