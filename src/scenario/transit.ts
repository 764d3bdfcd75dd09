// What mail, chat and Markdown do to a link on its way, and how it survives that.

/** The characters that a link of ours has unescaped, and the percent sign itself. */
const ESCAPED_WHOLE = /%(3F|3D|26|2C|2B|2F|23|25)/gi;
const ESCAPED_DELIMITERS = /%(3F|3D|26)/gi;

/** A link with keys has a plain `=`, unless it was percent-encoded once more on the way. */
function decodedOnce(fragment: string): string {
  if (fragment.includes('=') || !/%3D|^#?%2F/i.test(fragment)) return fragment;
  // A plain comma or plus sign shows that only the delimiters were encoded.
  const escapes = /[+,]/.test(fragment) ? ESCAPED_DELIMITERS : ESCAPED_WHOLE;
  return fragment.replace(escapes, (escape) => decodeURIComponent(escape));
}

/** The fragment as it was sent. A sound one is left as it is. */
export function asSent(fragment: string): string {
  return decodedOnce(fragment)
    .replace(/^([^?=]*?)%3F/i, '$1?')
    .replace(/&(amp(;|%3B)|#0*38;)+/gi, '&');
}

/**
 * Markdown's autolinks, and most chats, leave out punctuation at the end.
 * A key that changes nothing shields it.
 */
export function endingSafely(fragment: string): string {
  return /[a-z\d=]$/i.test(fragment) ? fragment : `${fragment}&v=1`;
}
