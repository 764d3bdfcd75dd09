import { runnerImport, type Plugin } from 'vite';
import { FRONT_PAGE_FRAGMENT } from '../scenario/frontPage.ts';

/**
 * Writes the front page into the HTML, so that it can be read before any script has arrived. Only the
 * browser sees the fragment, so for any other link one inline line hides the page before it is parsed,
 * and another then removes it.
 */
export function prerenderFront(): Plugin {
  return {
    name: 'prerender-front',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      async handler(html) {
        const { module } = await runnerImport<{ frontPageHtml: () => string }>(
          '/src/app/front/prerender.tsx',
          {
            oxc: { jsx: { development: false } },
          },
        );
        const page = 'document.currentScript.parentNode';
        // The text font is in the page, but is decoded only on demand.
        // Asked for now, it is ready for the first paint.
        const font = `document.fonts.load('1em "Source Sans 3"').catch(() => {})`;
        const hide = `<script>${font}; ${page}.hidden = !${String(FRONT_PAGE_FRAGMENT)}.test(location.hash)</script>`;
        const remove = `<script>if (${page}.hidden) ${page}.remove()</script>`;
        return html.replace(
          '<div id="root">',
          (root) => `${root}<div>${hide}${module.frontPageHtml()}${remove}</div>`,
        );
      },
    },
  };
}
