import { useState, type ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog';
import { QrCode } from '../../ui/QrCode';
import { PublicAddress } from '../share/PublicAddress';
import '../share/share.css';
import { isLocal, keepPublicAddress, shareLink, typedPublicAddress } from '../share/shareLink';

/** The current screen as a QR code that a back row can scan. */
export function LargeQr({ onClose }: { onClose: () => void }): ReactNode {
  const [typed, setTyped] = useState(typedPublicAddress);
  const [needsAddress] = useState(() => isLocal(location) && !shareLink().isPublic);
  const { url, fitsQr, carriesData } = shareLink();
  const type = (address: string): void => {
    keepPublicAddress(address);
    setTyped(address);
  };
  return (
    <Dialog title="Scan to open this screen" className="large-qr" onClose={onClose}>
      {fitsQr && carriesData ? (
        <QrCode text={url} />
      ) : (
        <p className="caution">
          This screen holds more data than a QR code can. Share offers it as a link or a file.
        </p>
      )}
      {needsAddress && <PublicAddress typed={typed} onChange={type} />}
    </Dialog>
  );
}
