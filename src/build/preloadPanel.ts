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
 * HTML alone, so its code waits until all of that has arrived. A link that is packed or is no panel's needs
 * `features/allPanels.ts`, and one that shows more than a plain first screen needs `app/secondDownload.ts`.
 */
export function preloadPanel(idsByFolder: Record<string, string>): Plugin {
  return {
    name: 'preload-panel',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle = {} }) {
        const panels = Object.values(bundle).flatMap((chunk) => {
          const modules = chunk.type === 'chunk' ? chunk.moduleIds.join('\n') : '';
          const [, folder] =
            /\/([^/]+)\/(?:parts\.ts|FrontPage\.tsx|allPanels\.ts|secondDownload\.ts)$/m.exec(modules) ?? [];
          return folder
            ? [
                [
                  idsByFolder[folder] ?? folder,
                  [...filesOf(bundle, chunk.fileName)].filter((file) => !html.includes(file)),
                ],
              ]
            : [];
        });
        const script = `{ const files = new Map(${JSON.stringify(panels)});
const preload = (page) => { for (const href of files.get(page) ?? files.get('features'))
  document.head.append(Object.assign(document.createElement('link'), href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' }, { crossOrigin: '', href })); };
if (${String(FRONT_PAGE_FRAGMENT)}.test(location.hash)) document.addEventListener('readystatechange', () => ['front', 'features'].forEach(preload), { once: true });
else preload(/^#\\/([\\w-]+)/.exec(location.hash)?.[1]);
if (/[?&]z=/.test(location.hash)) preload('features');
if (/[?&](ask|working|present)=|^#\\/lesson/.test(location.hash)) preload('app'); }`;
        // After the main script, which must not queue for a connection, and ahead of the style sheet, which an inline script would wait for.
        return html.replace(
          /<script type="module".*?<\/script>/,
          (main) => `${main}\n    <script>${script}</script>`,
        );
      },
    },
  };
}
