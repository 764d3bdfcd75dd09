import { defineConfig } from 'vite';
import { compressScript } from './src/build/compressScript.ts';
import { contentPolicy } from './src/build/contentPolicy.ts';
import { inlineStyles } from './src/build/inlineStyles.ts';
import { installable, singleFile } from './src/build/offline.ts';
import { preloadPanel } from './src/build/preloadPanel.ts';
import { prerenderFront } from './src/build/prerenderFront.ts';
import { BUILD_TARGET } from './src/build/support/oldestBrowsers.ts';
import { retriableImports } from './src/build/retriableImports.ts';
import { woff2Only } from './src/build/woff2Only.ts';

/** The error function is large, and many panels do without it and without what rests on it. */
function isInPanelKit(id: string): boolean {
  const restsOnErrorFunction = /(incompleteGamma|distributions[\\/](gamma|gaussian))\.ts$/.test(id);
  return /src[\\/](ui|math)[\\/].*\.tsx?$/.test(id) && !restsOnErrorFunction;
}

export default defineConfig(({ mode, isSsrBuild }) => {
  // The server and the benchmark, for Node.
  if (isSsrBuild)
    return { publicDir: false, logLevel: 'warn', build: { outDir: '.build', emptyOutDir: false } };

  const isSingleFile = mode === 'single';
  return {
    base: './',
    logLevel: mode === 'development' ? 'info' : 'warn',
    publicDir: isSingleFile ? false : 'public',
    plugins: isSingleFile
      ? [woff2Only(), prerenderFront(), singleFile(), contentPolicy('likelihood-lab.html', compressScript)]
      : [
          woff2Only(),
          inlineStyles(),
          prerenderFront(),
          retriableImports(),
          preloadPanel({ 'diagnostic-test': 'test' }),
          contentPolicy('index.html'),
          installable(),
        ],
    build: {
      target: BUILD_TARGET,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      // What is needed together comes as one file, which packs better, and a browser asks for only six at a time.
      rolldownOptions: isSingleFile
        ? {}
        : {
            output: {
              codeSplitting: {
                groups: [
                  { name: 'shell', tags: ['$initial'], priority: 1 },
                  { name: 'panel-kit', test: isInPanelKit, minShareCount: 6 },
                  { name: 'belief-kit', test: /panels[\\/]belief[\\/](?!gammaPrior)/, minShareCount: 3 },
                  { name: 'second', test: /secondDownload\.ts$/ },
                ],
              },
            },
          },
    },
  };
});
