import { Deflate, inflateSync, strFromU8, strToU8 } from 'fflate';
import { MAX_UNPACKED_BYTES } from './link';
import { Refusal } from './refusal';

const BYTES_A_PIECE = 2 ** 16;

export function toBase64(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true));
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return strToU8(atob(text), true);
}

/**
 * Deflate, then base64url. It gives up, with null,
 * as soon as that passes `maxLength`, so hopeless text costs little.
 */
export function pack(text: string, maxLength = Infinity): string | null {
  const bytes = strToU8(text);
  let binary = '';
  const deflate = new Deflate((piece) => (binary += strFromU8(piece, true)));
  for (let from = 0; from <= bytes.length; from += BYTES_A_PIECE) {
    deflate.push(bytes.subarray(from, from + BYTES_A_PIECE), from + BYTES_A_PIECE > bytes.length);
    if ((binary.length * 4) / 3 > maxLength) return null;
  }
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function inflate(packed: string): Uint8Array {
  try {
    const bytes = fromBase64(packed.replaceAll('-', '+').replaceAll('_', '/'));
    // A fixed buffer, one byte over the limit, caps the memory that a small link can claim.
    return inflateSync(bytes, { out: new Uint8Array(MAX_UNPACKED_BYTES + 1) });
  } catch {
    throw new Refusal(
      'The packed part of this link (z) is damaged or cut short. Mail programs often break long links.',
    );
  }
}

export function unpack(packed: string): string {
  const bytes = inflate(packed);
  if (bytes.length > MAX_UNPACKED_BYTES)
    throw new Refusal('This link unpacks to more than the limit of 2 MB.');
  if (bytes.length === 0) throw new Refusal('The packed part of this link (z) is empty.');
  return strFromU8(bytes);
}
