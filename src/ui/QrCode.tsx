import { memo, type ReactNode } from 'react';
import { encode } from 'uqr';

/** The blank margin that scanners need, in modules. */
const QUIET_ZONE = 4;

/** Black on white in both themes, since many scanners cannot read the reverse. `text` has at most 2,953 bytes. */
export const QrCode = memo(function QrCode({ text }: { text: string }): ReactNode {
  const { data, size } = encode(text, { ecc: 'L', boostEcc: true, border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      className="qr-code"
      role="img"
      aria-label="QR code of the link"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
});
