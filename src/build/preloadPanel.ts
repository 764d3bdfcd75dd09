import type { Plugin, Rolldown } from 'vite';
import { FRONT_PAGE_FRAGMENT } from '../scenario/frontPage.ts';

function filesOf(bundle: Rolldown.OutputBundle, fileName: string, found = new Set<string>()): Set<string> {
  const chunk = bundle[fileName];
  if (chunk?.type !== 'chunk' || chunk.isEntry || found.has(fileName)) return found;
  found.add(fileName);
  for (const css of chunk.viteMetadata?.importedCss ?? []) found.add(css);
  for (const imported of chunk.imports) filesOf(bundle, imported, found);
  return found;
}

/**
 * Only the browser sees the fragment, and so which panel is wanted. A few inline lines start that panel's download
 * beside the main script's, which saves a round trip before the first answer. The front page can be read from the
 * HTML alone, so its code waits until all of that has arrived.
 */
export function preloadPanel(openingPanel: string, idsByFolder: Record<string, string>): Plugin {
  return {
    name: 'preload-panel',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle = {} }) {
        const panels = Object.values(bundle).flatMap((chunk) => {
          const [, folder] =
            /\/([^/]+)\/(?:parts\.ts|FrontPage\.tsx)$/.exec(
              (chunk.type === 'chunk' && chunk.facadeModuleId) || '',
            ) ?? [];
          return folder
            ? [
                [
                  idsByFolder[folder] ?? folder,
                  [...filesOf(bundle, chunk.fileName)].filter((file) => !html.includes(file)),
                ],
              ]
            : [];
        });
        const script = `{ const preload = (page) => { for (const href of new Map(${JSON.stringify(panels)}).get(page) ?? [])
  document.head.append(Object.assign(document.createElement('link'), href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' }, { crossOrigin: '', href })); };
if (${String(FRONT_PAGE_FRAGMENT)}.test(location.hash)) document.addEventListener('readystatechange', () => preload('front'), { once: true });
else preload(/^#\\/([\\w-]+)/.exec(location.hash)?.[1] ?? '${openingPanel}'); }`;
        // Ahead of the style sheet, which an inline script would wait for.
        return html.replace('</title>', () => `</title>\n    <script>${script}</script>`);
      },
    },
  };
}
