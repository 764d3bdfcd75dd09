import { useEffect, useState, type ReactNode } from 'react';
import { currentFragment } from '../../store/address';
import { Dialog } from '../../ui/Dialog';

export function Share({ onClose }: { onClose: () => void }): ReactNode {
  const [link] = useState(() => new URL(currentFragment(), location.href).href);
  const [status, setStatus] = useState('');
  useEffect(() => {
    const copy = async (): Promise<void> => navigator.clipboard.writeText(link);
    copy().then(
      () => setStatus('Copied.'),
      () => setStatus('Select the link and copy it.'),
    );
  }, [link]);
  return (
    <Dialog title="Share this screen" onClose={onClose}>
      <textarea
        aria-label="Link"
        readOnly
        rows={4}
        cols={60}
        value={link}
        onFocus={(event) => event.target.select()}
      />
      <p role="status">{status}</p>
    </Dialog>
  );
}
