import { defineConfig } from 'vitest/config';
import { contentPolicy } from './src/build/contentPolicy.ts';
import { woff2Only } from './src/build/woff2Only.ts';

export default defineConfig(({ mode }) => {
  if (mode === 'tools') {
    return {
      publicDir: false,
      build: { ssr: true, outDir: '.build', rolldownOptions: { input: { serve: 'src/server/serve.ts' } } },
    };
  }
  return {
    base: './',
    plugins: [woff2Only(), contentPolicy()],
    build: { modulePreload: { polyfill: false }, reportCompressedSize: false },
    test: { include: ['src/**/*.test.ts'], testTimeout: 60_000 },
  };
});
