import { readFileSync } from 'node:fs';
import type { Plugin, PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { viteSingleFile } from 'vite-plugin-singlefile';

/** A service worker that holds the whole site, and the manifest that makes it installable. */
export function installable(): PluginOption {
  return VitePWA({
    registerType: 'prompt',
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Likelihood Lab',
      short_name: 'Likelihood',
      description: "Explore Bayes' rule, conjugate priors, maximum likelihood, Gaussians and mixtures.",
      background_color: '#fdfcf9',
      theme_color: '#fdfcf9',
      icons: [
        { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
        { src: 'icon.png', sizes: '512x512', type: 'image/png' },
      ],
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,woff2,svg,png}'],
      ignoreURLParametersMatching: [/./],
      // The site may share its folder with a course's other pages, so it answers for its own files only.
      navigateFallback: null,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
}

/** Script, styles, fonts, workers and icon in one page, which is all that can start from `file://`. */
export function singleFile(): PluginOption {
  const inlineIcon: Plugin = {
    name: 'inline-icon',
    transformIndexHtml: {
      order: 'pre',
      handler: (html) =>
        html.replace('/icon.svg', `data:image/svg+xml;base64,${readFileSync('public/icon.svg', 'base64')}`),
    },
  };
  return [inlineIcon, viteSingleFile()];
}
