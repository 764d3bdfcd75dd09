import type { ReactNode } from 'react';
import { useLab } from '../store/store';
import { Button } from '../ui/controls/Group';
import { applyUpdate } from '../features/offline/serviceWorker';
import { showOverlay } from '../store/actions';

export function Footer(): ReactNode {
  const hasUpdate = useLab((state) => state.hasUpdate);
  return (
    <footer className="footer">
      <span>Everything is computed on this device, and your data stays on it.</span>
      {import.meta.env.MODE === 'production' && (
        <a href="likelihood-lab.html" download>
          Download it as one file
        </a>
      )}
      <Button onClick={() => showOverlay('keys')}>Keys</Button>
      {hasUpdate && (
        <div className="update" role="status">
          A new version is ready.
          <Button onClick={applyUpdate}>Update</Button>
          <Button onClick={() => useLab.setState({ hasUpdate: false })}>Later</Button>
        </div>
      )}
    </footer>
  );
}
