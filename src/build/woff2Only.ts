import type { Plugin } from 'vite';

/**
 * KaTeX lists each font three times. Every supported browser reads WOFF2, so the other two are not shipped.
 */
export function woff2Only(): Plugin {
  return {
    name: 'woff2-only',
    enforce: 'pre',
    transform: (code, id) =>
      /katex.*\.css$/.test(id) ? code.replace(/,\s*url\([^)]+\.(woff|ttf)\) format\("\w+"\)/g, '') : null,
  };
}
