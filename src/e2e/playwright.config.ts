import { defineConfig } from '@playwright/test';
import { findBrowser } from './findBrowser';

// Workers load this file again, and inherit the answer.
process.env.CHROME_PATH = findBrowser();

const EVERY_PANEL = 'panels.spec.ts';

export default defineConfig({
  outputDir: '../../test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'dot',
  projects: [
    // These run over every panel and leave nothing behind, so they share a page, and its compiled scripts.
    { name: 'every panel', testMatch: EVERY_PANEL, use: { reuseContext: true } },
    { name: 'features', testMatch: '*.spec.ts', testIgnore: EVERY_PANEL },
  ],
  use: {
    serviceWorkers: 'block',
    viewport: { width: 1366, height: 768 },
    launchOptions: { executablePath: process.env.CHROME_PATH },
  },
});
