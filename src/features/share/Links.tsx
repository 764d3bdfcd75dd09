import { Button } from '../../ui/controls/Group';
import type { ReactNode } from 'react';
import { whole } from '../../ui/format';
import { QrCode } from '../../ui/QrCode';
import { Note } from '../../ui/Text';
import { CopyField } from './CopyField';
import { saveQrCode } from './export/saveQrCode';
import { PublicAddress } from './PublicAddress';
import { frameSnippet, type Shared } from './shared';
import { isLocal, MAX_QR_LENGTH, publicLink, usePublicAddress } from './shareLink';

/** Some mail programs break a line at 998 characters. */
const MAX_MAIL_LENGTH = 998;
/** Past this, a code's squares are too small for a phone at the back of a room. */
const MAX_COARSE_QR_LENGTH = 600;

/** The link, its QR code and its frame. */
export function Links({ shared, present }: { shared: Shared; present: boolean }): ReactNode {
  // Links are built on it, so they follow its typing.
  usePublicAddress();
  const { url, fitsQr } = publicLink(shared.fragment({ present, embed: false }));
  const framed = publicLink(shared.fragment({ present: false, embed: true })).url;
  return (
    <>
      <div className="share-links">
        <div>
          <CopyField label="Link" noun="link" text={url} copiesAtOnce />
          {url.length > MAX_MAIL_LENGTH && (
            <p className="caution">
              At {whole(url.length)} characters, this link is too long for mail, which may break it. Put it on
              a course page, or send the file.
            </p>
          )}
          <CopyField label="Frame for a course page" noun="HTML" text={frameSnippet(framed, shared.title)} />
        </div>
        <div>
          {fitsQr ? (
            <>
              <QrCode text={url} />
              <Button onClick={() => void saveQrCode(url)}>Save the QR code</Button>
            </>
          ) : (
            <p className="caution">
              This link is too long for a QR code, which holds {whole(MAX_QR_LENGTH)} characters.
            </p>
          )}
          {fitsQr && url.length > MAX_COARSE_QR_LENGTH && (
            <Note>A code this fine scans only from close by.</Note>
          )}
        </div>
      </div>
      {isLocal(location) && <PublicAddress />}
    </>
  );
}
