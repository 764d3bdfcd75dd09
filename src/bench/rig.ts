import { chromium, type Browser, type CDPSession, type Locator, type Page } from '@playwright/test';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { findBrowser } from '../e2e/findBrowser';

export interface Rig {
  browser: Browser;
  site: string;
  /** Only rows whose name matches are measured. */
  only: RegExp;
  close(): Promise<void>;
}

export interface Tab {
  page: Page;
  devtools: CDPSession;
}

const TEXT_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Chromium, and `dist/` on loopback with text gzipped, as a static host sends it. */
export async function startRig(only: RegExp): Promise<Rig> {
  const zipped = new Map<string, Buffer>();
  const server = createServer((request, response) => {
    const file = join(
      'dist',
      new URL(request.url!, 'http://localhost').pathname.replace(/\/$/, '/index.html'),
    );
    if (!existsSync(file)) return response.writeHead(404).end();
    const type = TEXT_TYPES[extname(file)];
    if (!type) return response.end(readFileSync(file));
    if (!zipped.has(file)) zipped.set(file, gzipSync(readFileSync(file)));
    return response
      .writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' })
      .end(zipped.get(file));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const browser = await chromium.launch({ executablePath: findBrowser() });
  return {
    browser,
    only,
    site: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: async () => {
      await browser.close();
      server.close();
    },
  };
}

/** Runs `measure` in a fresh profile. */
export async function inTab<T>(rig: Rig, measure: (tab: Tab) => Promise<T>): Promise<T> {
  const page = await rig.browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' });
  page.setDefaultTimeout(120_000);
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

export async function open(rig: Rig, page: Page, link: string): Promise<void> {
  await page.goto(rig.site + link, { waitUntil: 'networkidle' });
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
      elapsed: new Promise<number>((resolve) => {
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
    { event, done, pending },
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

/** One line of the report. A figure over its target is marked. */
export function report(name: string, value: number, unit: string, target?: number, note = ''): void {
  const figure = `${value > 0 && value < 0.1 ? value.toPrecision(1) : value.toFixed(value > 0 && value < 20 ? 2 : 0)} ${unit}`;
  const verdict = target === undefined ? '' : `${value <= target ? 'within' : 'MISSES'} ${target}`;
  console.log(`  ${name.padEnd(58)} ${figure.padStart(10)}  ${verdict.padEnd(12)} ${note}`.trimEnd());
}
