import { memo, type ReactNode } from 'react';
import { encode } from 'uqr';

/** The blank margin that scanners need, in modules. */
const QUIET_ZONE = 4;

/**
 * Trying all eight masks is most of the work.
 * A longer link is packed, so its bits look random under any of them.
 */
const MAX_LENGTH_TO_TRY_MASKS = 1200;

/** Row by row, whether each square of the code is dark. */
export function qrModules(text: string): boolean[][] {
  const maskPattern = text.length > MAX_LENGTH_TO_TRY_MASKS ? 0 : -1;
  return encode(text, { ecc: 'L', boostEcc: true, border: QUIET_ZONE, maskPattern }).data;
}

/**
 * Black on white in both themes, since many scanners cannot read the reverse. `text` has at most 2,953 bytes.
 */
export const QrCode = memo(function QrCode({ text }: { text: string }): ReactNode {
  const modules = qrModules(text);
  const size = modules.length;
  const squares = modules.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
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
