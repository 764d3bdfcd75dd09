import { gzipSync } from 'node:zlib';

/**
 * Replaces a page's inline module with its gzipped text and a few lines that unpack and run it.
 * No server compresses the single file, and this is what keeps it small enough to mail.
 */
export function compressScript(html: string): string {
  return html.replace(/<script type="module"[^>]*>([^]*?)<\/script>/, (_, code: string) => {
    const packed = gzipSync(code, { level: 9 }).toString('base64');
    return `<script type="module">
const bytes = Uint8Array.from(atob('${packed}'), (letter) => letter.charCodeAt(0));
const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text();
document.head.append(Object.assign(document.createElement('script'), { type: 'module', text }));
</script>`;
  });
}
