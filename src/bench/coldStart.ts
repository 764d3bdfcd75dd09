import { inTab, median, repeat, report, table, type Rig } from './rig';

interface Milestone {
  name: string;
  selector: string;
  target?: number;
}

const OF_FRONT_PAGE: Milestone[] = [
  { name: 'the whole page, to read', selector: '.front-end', target: 600 },
  { name: 'a working slider', selector: '.opening input[aria-valuetext]' },
];

const OF_BETA: Milestone[] = [
  { name: 'answer and working controls', selector: '.controls input[type=range]', target: 1000 },
  { name: 'chart, with its axes', selector: '.main-figure .underlay text', target: 1100 },
  { name: 'formulas', selector: '.step .katex', target: 1800 },
];

/** How long after the last milestone a shift of the layout is watched for. */
const SHIFTS_WITHIN_MS = 1000;

/** What `watch` keeps in the page. */
declare const record: { times: number[]; shift: number };

/**
 * Runs in the page before anything else, and records when each selector first matched and
 * how far the layout shifted.
 */
function watch(selectors: string[]): void {
  Object.assign(window, { record: { times: selectors.map(() => 0), shift: 0 } });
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

async function timeStart(rig: Rig, link: string, milestones: Milestone[]): Promise<void> {
  const count = rig.isQuick ? 3 : 5;
  table(`Cold start on ${link || 'the front page'}: gzip, 1.6 Mbit/s, 150 ms latency (median of ${count})`);
  const runs = await repeat(count, () =>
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
        milestones.map(({ selector }) => selector),
      );
      await page.goto(rig.site + link);
      await page.waitForFunction(() => record.times.every(Boolean));
      await page.evaluate(() => document.fonts.ready);
      await page.waitForTimeout(SHIFTS_WITHIN_MS);
      return page.evaluate(() => record);
    }),
  );
  milestones.forEach(({ name, target }, index) =>
    report(name, median(runs.map(({ times }) => times[index]!)), 'ms', target),
  );
  report('cumulative layout shift', median(runs.map(({ shift }) => shift)), '', 0);
}

export async function coldStart(rig: Rig): Promise<void> {
  await timeStart(rig, '', OF_FRONT_PAGE);
  console.log();
  await timeStart(rig, '#/beta', OF_BETA);
}
