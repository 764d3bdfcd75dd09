import { chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import which from 'which';
import { installWithApt, run } from './install';

const COMMANDS = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'chrome'];
const PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];

function installed(): string | undefined {
  const onPath = COMMANDS.map((command) => which.sync(command, { nothrow: true }) ?? '');
  return [...onPath, ...PLACES, chromium.executablePath()].find((path) => existsSync(path));
}

/** The path of a Chrome or Chromium. If there is none, it says so and gets one. */
export function findBrowser(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, but there is no such file.`);
  const found = chosen || installed();
  if (found) return found;

  console.log('No Chrome or Chromium was found, and CHROME_PATH is not set.');
  if (!installWithApt(['chromium'])) {
    console.log("Downloading Playwright's Chromium.");
    run('npx playwright install chromium --no-shell');
  }
  const fetched = installed();
  if (!fetched) throw new Error('Could not get a browser. Install Chrome or Chromium, or set CHROME_PATH.');
  return fetched;
}

/**
 * Chromium without its windows and services takes a third less time.
 * Where it cannot be had, the whole browser serves.
 */
export function findHeadlessShell(): string {
  const name = 'chromium-headless-shell';
  const isThere = !process.env.CHROME_PATH && (which.sync(name, { nothrow: true }) || installWithApt([name]));
  return isThere ? which.sync(name) : findBrowser();
}
