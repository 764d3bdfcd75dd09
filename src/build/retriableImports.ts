import type { Plugin } from 'vite';

const HELPER = `
const files = new Map();

function linked(href, rel) {
  const link = Object.assign(document.createElement('link'), { rel, href, crossOrigin: '' });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(link.remove());
  });
}

async function download(href) {
  if (href.endsWith('.css')) return linked(href, 'stylesheet');
  if ([...document.querySelectorAll('link, script')].some((tag) => (tag.href ?? tag.src) === href)) return;
  const response = await fetch(href);
  if (!response.ok) throw new Error(response.statusText);
  await response.blob();
}

function once(href) {
  if (!files.has(href))
    files.set(href, download(href).catch((error) => { files.delete(href); throw error; }));
  return files.get(href);
}

export async function __vitePreload(importer, needs = [], base) {
  await Promise.all(needs.map((file) => once(new URL(file, base).href)));
  return importer();
}`;

/**
 * A browser remembers a module that failed to download, and never asks for it again. So this replaces the
 * helper that Vite wraps around each `import()`: it fetches a module's files into the cache first, and
 * imports only once all are there.
 */
export function retriableImports(): Plugin {
  return {
    name: 'retriable-imports',
    apply: 'build',
    transform: { filter: { id: /vite\/preload-helper/ }, handler: () => HELPER },
  };
}
