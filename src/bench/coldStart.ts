import { inTab, median, repeat, report, table, type Rig } from './rig';

const MILESTONES = [
  { name: 'answer and working controls', selector: 'main input[type=range]', target: 1000 },
  { name: 'chart, with its axes', selector: '.main-figure .underlay text', target: 1100 },
  { name: 'formulas', selector: '.step .katex', target: 1800 },
];

/** Runs in the page before anything else, and records when each selector first matched and how far the layout shifted. */
function watch(selectors: string[]): void {
  const record = { times: selectors.map(() => 0), shift: 0 };
  Object.assign(window, { record });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries())
      record.shift += (entry as PerformanceEntry & { value: number }).value;
  }).observe({ type: 'layout-shift', buffered: true });
  const check = (): void => {
    selectors.forEach(
      (selector, index) => (record.times[index] ||= document.querySelector(selector) ? performance.now() : 0),
    );
    requestAnimationFrame(check);
  };
  check();
}

export async function coldStart(rig: Rig): Promise<void> {
  table('Cold start on #/beta: gzip, 1.6 Mbit/s, 150 ms latency (median of 5)');
  const runs = await repeat(5, () =>
    inTab(rig, async ({ page, devtools }) => {
      await devtools.send('Network.enable');
      await devtools.send('Network.emulateNetworkConditions', {
        offline: false,
        latency: 150,
        downloadThroughput: 1.6e6 / 8,
        uploadThroughput: 750e3 / 8,
      });
      await page.addInitScript(
        watch,
        MILESTONES.map(({ selector }) => selector),
      );
      await page.goto(`${rig.site}#/beta`, { waitUntil: 'networkidle' });
      await page.locator('.step .katex').first().waitFor();
      return page.evaluate<{ times: number[]; shift: number }>('record');
    }),
  );
  MILESTONES.forEach(({ name, target }, index) =>
    report(name, median(runs.map(({ times }) => times[index]!)), 'ms', target),
  );
  report('cumulative layout shift', median(runs.map(({ shift }) => shift)), '', 0);
}
