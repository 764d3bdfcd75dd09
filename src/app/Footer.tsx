import type { ReactNode } from 'react';
import { Button } from '../ui/controls/Group';
import { showOverlay } from '../store/actions';
import { DownloadOneFile } from '../features/offline/DownloadOneFile';
import { UpdateOffer } from '../features/offline/UpdateOffer';

export function Footer(): ReactNode {
  return (
    <footer className="footer">
      <span>Everything is computed on this device, and your data stays on it.</span>
      {import.meta.env.MODE === 'production' && <DownloadOneFile />}
      <Button onClick={() => showOverlay('help')}>Help</Button>
      <UpdateOffer />
    </footer>
  );
}
