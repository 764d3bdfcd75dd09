import {
  chromium,
  type Browser,
  type BrowserContextOptions,
  type CDPSession,
  type Locator,
  type Page,
} from '@playwright/test';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { findBrowser } from '../e2e/findBrowser';

export interface Options {
  /** Only rows whose name matches are measured. */
  only: RegExp;
  /** Fewer controls, steps and repeats. */
  isQuick: boolean;
}

export interface Rig extends Options {
  browser: Browser;
  site: string;
  /** Another build, to compare with. */
  otherSite: string | undefined;
}

export interface Tab {
  page: Page;
  devtools: CDPSession;
}

const TIMEOUT_MS = 120_000;
const TEXT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/**
 * Serves a build on loopback as a static host does, with text gzipped and hashed files cached,
 * and gives its address.
 */
async function serve(folder: string): Promise<string> {
  const zipped = new Map<string, Buffer>();
  const server = createServer((request, response) => {
    const path = new URL(request.url!, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const file = join(folder, path);
    if (!existsSync(file)) return response.writeHead(404).end();
    if (path.startsWith('/assets/')) response.setHeader('cache-control', 'max-age=600');
    const type = TEXT_TYPES[extname(file)];
    if (!type) return response.end(readFileSync(file));
    if (!zipped.has(file)) zipped.set(file, gzipSync(readFileSync(file)));
    return response
      .writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' })
      .end(zipped.get(file));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve).unref());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

export async function startRig(options: Options, otherFolder?: string): Promise<Rig> {
  return {
    ...options,
    site: await serve('dist'),
    otherSite: otherFolder && (await serve(otherFolder)),
    browser: await chromium.launch({ executablePath: findBrowser() }),
  };
}

/** Runs `measure` in a fresh profile, by default on a laptop's screen. */
export async function inTab<T>(
  rig: Rig,
  measure: (tab: Tab) => Promise<T>,
  device: BrowserContextOptions = { viewport: { width: 1366, height: 768 } },
): Promise<T> {
  const page = await rig.browser.newPage({ ...device, serviceWorkers: 'block' });
  // The site asks for its service worker once all the rest has loaded.
  // Until then, loading would count against what is timed.
  await page.addInitScript(() => {
    if (isSecureContext)
      navigator.serviceWorker.register = () =>
        new Promise(() => Object.assign(window, { hasLoadedAll: true }));
  });
  page.setDefaultTimeout(TIMEOUT_MS);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  try {
    return await measure({ page, devtools });
  } finally {
    await page.close();
  }
}

export async function metric({ devtools }: Tab, name: string): Promise<number> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return metrics.find((entry) => entry.name === name)!.value;
}

export function nextFrame(page: Page): Promise<unknown> {
  return page.evaluate(() => new Promise(requestAnimationFrame));
}

export async function settled(page: Page): Promise<void> {
  await nextFrame(page);
  await page.waitForFunction(
    () =>
      document.querySelector('main h1') && !document.querySelector('main [aria-busy=true], .formula:empty'),
  );
  await nextFrame(page);
}

export async function open({ site }: Pick<Rig, 'site'>, page: Page, link: string): Promise<void> {
  await page.goto(site + link);
  await page.waitForFunction(() => 'hasLoadedAll' in window);
  await settled(page);
}

/** Opens the menu that holds the link to a panel. */
export async function linkInMenu(page: Page, panel: string): Promise<Locator> {
  const link = page.locator(`nav a[href="#/${panel}"]`);
  await link.locator('xpath=ancestor::details/summary').click();
  return link;
}

export async function chooseFile(page: Page, path: string): Promise<void> {
  await page.locator('main input[type=file]').setInputFiles(path);
  await settled(page);
}

/**
 * Milliseconds, on the page's own clock, from the first `event` that `act` causes
 * to the end of the first frame in which `done` matches and `pending` does not.
 */
export async function timeUntil(
  page: Page,
  event: string,
  act: () => Promise<unknown>,
  done = 'main h1',
  pending = 'main [aria-busy=true]',
): Promise<number> {
  const timing = await page.evaluateHandle(
    (watch) => ({
      elapsed: new Promise<number>((resolve, reject) => {
        setTimeout(() => reject(new Error(`${location.hash} never settled on ${watch.done}`)), watch.limit);
        const { port1, port2 } = new MessageChannel();
        const begin = (start: number): void => {
          // A message sent in a frame arrives once that frame is painted.
          const afterFrame = (): unknown => requestAnimationFrame(() => port2.postMessage(null));
          port1.onmessage = () => {
            const isDone = document.querySelector(watch.done) && !document.querySelector(watch.pending);
            if (isDone) resolve(performance.now() - start);
            else afterFrame();
          };
          afterFrame();
        };
        addEventListener(watch.event, () => begin(performance.now()), { capture: true, once: true });
      }),
    }),
    { event, done, pending, limit: TIMEOUT_MS },
  );
  await act();
  return timing.evaluate(({ elapsed }) => elapsed);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

export async function repeat<T>(count: number, run: () => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (let index = 0; index < count; index++) results.push(await run());
  return results;
}

/** Starts a Markdown table, which `report` fills. */
export function table(caption: string): void {
  console.log(`${caption}:\n\n| Case | Figure | Target | Notes |\n|---|---|---|---|`);
}

/**
 * One row of the table. A figure that misses its target is bold.
 * A target is a ceiling, except for frames a second.
 */
export function report(name: string, value: number, unit: string, target?: number, note = ''): void {
  const withUnit = (text: string | number): string => `${text}${unit === '×' ? '' : ' '}${unit}`.trim();
  const figure = withUnit(value.toLocaleString('en-US', { maximumSignificantDigits: value < 1 ? 2 : 3 }));
  const misses = target !== undefined && (unit === 'fps' ? value < target : value > target);
  const goal = target === undefined ? '' : withUnit(target.toLocaleString('en-US'));
  console.log(`| ${name.trim()} | ${misses ? `**${figure}**` : figure} | ${goal} | ${note} |`);
}
