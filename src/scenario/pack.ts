import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { MAX_UNPACKED_BYTES } from './link';
import { Refusal } from './refusal';

export function toBase64(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true));
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return strToU8(atob(text), true);
}

/** Deflate, then base64url. */
export function pack(text: string): string {
  const base64 = toBase64(deflateSync(strToU8(text)));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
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
