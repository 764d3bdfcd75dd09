import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

function hashesOf(html: string, tag: 'script' | 'style'): string[] {
  // Both tags are matched in one pass, so that a tag spelled out inside a script's text is passed over.
  const hashes = [...html.matchAll(/<(script|style)\b[^>]*>([^]*?)<\/\1>/g)]
    .filter(([, name, text]) => name === tag && text)
    .map(([, , text]) => `'sha256-${createHash('sha256').update(text!).digest('base64')}'`);
  return [...new Set(hashes)];
}

function policyFor(html: string): string {
  return [
    "default-src 'self'",
    ["script-src 'self'", ...hashesOf(html, 'script')].join(' '),
    ["style-src 'self'", ...hashesOf(html, 'style')].join(' '),
    "worker-src 'self' blob:",
    "img-src 'self' data: blob:",
    "font-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/**
 * Puts the content security policy in the finished page, so that it holds on any static host, and names that
 * page's file. Inline code is allowed by its hash, both as it is written and as `repack` leaves it.
 */
export function contentPolicy(fileName: string, repack = (html: string): string => html): Plugin {
  return {
    name: 'content-policy',
    apply: 'build',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const page = bundle['index.html'];
        if (page?.type !== 'asset') return;
        const html = repack(String(page.source));
        const meta = `<meta http-equiv="Content-Security-Policy" content="${policyFor(String(page.source) + html)}" />`;
        const source = html.replace(/<meta charset[^>]*>/, (charset) => `${charset}\n    ${meta}`);
        if (fileName === page.fileName) page.source = source;
        else {
          delete bundle['index.html'];
          this.emitFile({ type: 'asset', fileName, source });
        }
      },
    },
  };
}
