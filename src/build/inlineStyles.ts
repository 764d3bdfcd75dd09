import type { Plugin } from 'vite';

/**
 * Moves the main style sheet, with the text font inside it, into the page after the script tags.
 * It then travels during the round trip that the scripts wait for, when the network would be idle,
 * and the first paint already has the right font, so that nothing shifts.
 */
export function inlineStyles(): Plugin {
  return {
    name: 'inline-styles',
    apply: 'build',
    config: () => ({ build: { assetsInlineLimit: (file) => file.includes('source-sans-3-common') } }),
    transformIndexHtml: {
      order: 'post',
      handler: (html, { bundle = {} }) =>
        html.replace(/<link rel="stylesheet"[^>]*href="\.\/([^"]+)">/g, (link, fileName: string) => {
          const sheet = bundle[fileName];
          if (sheet?.type !== 'asset') return link;
          delete bundle[fileName];
          for (const chunk of Object.values(bundle))
            if (chunk.type === 'chunk') chunk.viteMetadata?.importedCss.delete(fileName);
          return `<style>${String(sheet.source).replaceAll('url(./', 'url(./assets/')}</style>`;
        }),
    },
  };
}
