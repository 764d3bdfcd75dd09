import { useState, type ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog';
import { QrCode } from '../../ui/QrCode';
import { PublicAddress } from '../share/PublicAddress';
import '../share/share.css';
import { isLocal, shareLink, usePublicAddress } from '../share/shareLink';

/** The current screen as a QR code that a back row can scan. */
export function LargeQr({ onClose }: { onClose: () => void }): ReactNode {
  // Links are built on it, so they follow its typing.
  usePublicAddress();
  const [needsAddress] = useState(() => isLocal(location) && !shareLink().isPublic);
  const { url, fitsQr, carriesData } = shareLink();
  return (
    <Dialog title="Scan to open this screen" className="large-qr" onClose={onClose}>
      {fitsQr && carriesData ? (
        <QrCode text={url} />
      ) : (
        <p className="caution">
          This screen holds more data than a QR code can. Share offers it as a link or a file.
        </p>
      )}
      {needsAddress && <PublicAddress />}
    </Dialog>
  );
}
