import { defineConfig } from '@playwright/test';
import { findBrowser, findHeadlessShell } from './findBrowser';

// Workers load this file again, and inherit the answers.
process.env.HEADLESS_SHELL_PATH ??= findHeadlessShell();
process.env.CHROME_PATH = findBrowser();

export default defineConfig({
  outputDir: '../../test-results',
  fullyParallel: true,
  forbidOnly: true,
  // A test often waits for a frame or a timer, so a third worker keeps two cores busy.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'dot',
  projects: [
    {
      name: 'headless shell',
      testMatch: '*.spec.ts',
      testIgnore: 'offline.spec.ts',
      // A second tab then finds the site compiled in the process of the first.
      use: {
        launchOptions: { executablePath: process.env.HEADLESS_SHELL_PATH, args: ['--process-per-site'] },
      },
    },
    // Only the whole browser can tell whether a site could be installed.
    { name: 'whole browser', testMatch: 'offline.spec.ts' },
  ],
  use: {
    serviceWorkers: 'block',
    viewport: { width: 1366, height: 768 },
    launchOptions: { executablePath: process.env.CHROME_PATH },
  },
});
