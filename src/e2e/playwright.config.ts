import { defineConfig } from '@playwright/test';
import { findBrowser } from './findBrowser';

// Workers load this file again, and inherit the answer.
process.env.CHROME_PATH = findBrowser();

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'dot',
  use: {
    serviceWorkers: 'block',
    viewport: { width: 1366, height: 768 },
    launchOptions: { executablePath: process.env.CHROME_PATH },
  },
});
