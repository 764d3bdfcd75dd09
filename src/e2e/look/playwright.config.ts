import { defineConfig } from '@playwright/test';
import shared from '../playwright.config';

// Another Chromium or other fonts draw text a little differently, so these pictures stay out of `npm test`.
export default defineConfig({
  ...shared,
  projects: undefined,
  testMatch: '*.look.ts',
  outputDir: '../../../test-results',
  snapshotPathTemplate: '{testDir}/{arg}{ext}',
  use: { ...shared.use, viewport: { width: 1366, height: 680 } },
});
