/**
 * 64 random bits, in letters and digits.
 * `crypto.randomUUID` needs a secure page, which a room's own server is not.
 */
export function randomId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);
}
