import { defineConfig } from '@playwright/test';
import which from 'which';
import { installWithApt } from '../install';

const PACKAGES_BY_COMMAND = {
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver',
  Xvfb: 'xvfb',
  pdftoppm: 'poppler-utils',
};

const missing = Object.entries(PACKAGES_BY_COMMAND)
  .filter(([command]) => !which.sync(command, { nothrow: true }))
  .map(([, name]) => name);
if (missing.length > 0 && !installWithApt(missing))
  throw new Error(`These tests need Debian's packages ${missing.join(', ')}.`);

// Playwright only runs these tests.
// It cannot drive Debian's builds of these browsers, so each has a driver here.
export default defineConfig({
  testMatch: '*.check.ts',
  outputDir: '../../../test-results',
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 45_000 },
  reporter: 'list',
  projects: [{ name: 'Firefox' }, { name: 'WebKit' }],
});
