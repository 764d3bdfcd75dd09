import type { Plugin, Rolldown } from 'vite';
import { FRONT_PAGE_FRAGMENT } from '../scenario/frontPage.ts';

const PRELOADED = /\/([^/]+)\/(parts|rest|FrontPage|allPanels|secondDownload)\.tsx?$/m;

function filesOf(bundle: Rolldown.OutputBundle, fileName: string, found = new Set<string>()): Set<string> {
  const chunk = bundle[fileName];
  if (chunk?.type !== 'chunk' || chunk.isEntry || found.has(fileName)) return found;
  found.add(fileName);
  for (const css of chunk.viteMetadata?.importedCss ?? []) found.add(css);
  for (const imported of chunk.imports) filesOf(bundle, imported, found);
  return found;
}

/**
 * Only the browser sees the fragment, and so which panel is wanted. A few inline lines start that
 * panel's download beside the main script's, which saves a round trip before the first answer. The front
 * page can be read from the HTML alone, so its code waits until all of that has arrived. A link that is
 * packed or is no panel's needs `features/allPanels.ts`, and one that shows more than a plain first
 * screen needs `app/secondDownload.ts`.
 */
export function preloadPanel(idsByFolder: Record<string, string>): Plugin {
  return {
    name: 'preload-panel',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle = {} }) {
        const wanted = Object.values(bundle).flatMap((chunk) => {
          const modules = chunk.type === 'chunk' ? chunk.moduleIds.join('\n') : '';
          const [, folder, file] = PRELOADED.exec(modules) ?? [];
          const name = (idsByFolder[folder!] ?? folder) + (file === 'rest' ? '/rest' : '');
          const files = [...filesOf(bundle, chunk.fileName)].filter((one) => !html.includes(one));
          return folder ? [[name, files] as const] : [];
        });
        // Each file is spelled out once, since every visitor downloads this.
        const hrefs = [...new Set(wanted.flatMap(([, files]) => files))];
        const places = wanted.map(([name, files]) => [name, files.map((file) => hrefs.indexOf(file))]);
        const script = `{ const hrefs = ${JSON.stringify(hrefs)}, places = new Map(${JSON.stringify(places)});
const preload = (name) => { for (const href of (places.get(name) ?? places.get('features')).map((place) => hrefs[place]))
  document.head.append(Object.assign(document.createElement('link'), href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' }, { crossOrigin: '', href })); };
const link = location.hash, id = /^#\\/([\\w-]+)/.exec(link)?.[1];
if (${String(FRONT_PAGE_FRAGMENT)}.test(link)) document.addEventListener('readystatechange', () => ['front', 'features'].forEach(preload), { once: true });
else preload(id);
if (/[?&]z=/.test(link)) preload('features');
if (/[?&](ask|working|present)=|^#\\/lesson/.test(link)) ['app', id + '/rest'].forEach(preload); }`;
        // After the main script, which must not queue for a connection, and ahead of the style sheet,
        // which an inline script would wait for.
        return html.replace(
          /<script type="module".*?<\/script>/,
          (main) => `${main}\n    <script>${script}</script>`,
        );
      },
    },
  };
}
