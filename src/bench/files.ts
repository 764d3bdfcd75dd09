import type { Page } from '@playwright/test';
import { timePython } from './python';
import { chooseFile, inTab, median, open, report, settled, table, timeUntil, type Rig } from './rig';
import { clusteredCsv, clusteredWorkbook, quotedCsv } from './samples';

// Getting data in, against pandas and against another build, in the same run.

interface Case {
  panel: string;
  /** Writes the file, and gives its path. */
  write?: () => string | Promise<string>;
  /** Readies the page, and gives the action to time. With none, the action is choosing the file. */
  prepare?: (page: Page, path: string) => Promise<() => Promise<unknown>>;
  /** The event that starts the clock, and what is on the page when it stops. */
  event?: string;
  done?: string;
  /** As a multiple of pandas' time, with these options. */
  target?: number;
  options?: string;
}

const million = (panel: string, columns: number): Case => ({
  panel,
  write: () => clusteredCsv(1_000_000, columns),
  target: 3,
});
const WIDE: Case = { panel: 'covariance', write: () => clusteredCsv(100, 2000), target: 4 };

async function openDialog(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Your data…' }).click();
  await settled(page);
}

const CASES: Record<string, Case> = {
  'gaussian, 1 column': million('gaussian', 1),
  'gaussian-mean, 2 columns': million('gaussian-mean', 2),
  'covariance, 2 columns': million('covariance', 2),
  'covariance, 8 columns': million('covariance', 8),
  'mixture, 2 columns': million('mixture', 2),
  'quoted, with ; and 12,50 €': { panel: 'gaussian', write: quotedCsv, target: 4, options: 'sep=";"' },
  'wide, 100 rows of 2,000 columns': WIDE,
  'wide, unticking a column': {
    ...WIDE,
    prepare: async (page, path) => {
      await chooseFile(page, path);
      await openDialog(page);
      return () => page.getByRole('checkbox', { name: 'measure 2', exact: true }).click();
    },
    event: 'click',
    done: '[aria-label=Columns] input:not(:checked)',
  },
  'selecting and deleting 10,000 typed lines': {
    panel: 'gaussian',
    prepare: async (page) => {
      await openDialog(page);
      const box = page.locator('dialog textarea');
      // Pasted, as a user would. Chromium takes minutes to insert this much text as if typed.
      await page.context().grantPermissions(['clipboard-write']);
      await page.evaluate(() => navigator.clipboard.writeText('172.5\n'.repeat(10_000)));
      await box.press('ControlOrMeta+v');
      return () => page.keyboard.press('ControlOrMeta+a').then(() => page.keyboard.press('Delete'));
    },
    event: 'keydown',
    done: 'dialog textarea:placeholder-shown',
  },
  'workbook, 1 column': { panel: 'gaussian', write: clusteredWorkbook },
};

function time(rig: Rig, site: string, one: Case, path: string): Promise<{ ms: number; blocked: number }> {
  return inTab(rig, async ({ page }) => {
    const { panel, prepare, event = 'input', done = '.data-note:not(:empty)' } = one;
    await open({ site }, page, `#/${panel}`);
    const choose = (): Promise<void> => page.locator('main input[type=file]').setInputFiles(path);
    const act = (await prepare?.(page, path)) ?? choose;
    const longTasks = await page.evaluateHandle(() => {
      const durations = [0];
      new PerformanceObserver((list) =>
        durations.push(...list.getEntries().map(({ duration }) => duration)),
      ).observe({ type: 'longtask' });
      return durations;
    });
    const ms = await timeUntil(page, event, act, done, '.page[aria-busy=true]');
    await settled(page);
    // What follows the fit must not block the page either.
    await page.waitForTimeout(700);
    return { ms, blocked: Math.max(...(await longTasks.jsonValue())) };
  });
}

export async function file(rig: Rig): Promise<void> {
  table(
    "From choosing a file to the fit, against pandas' reading alone; a million rows unless stated (median of 3)",
  );
  for (const [name, one] of Object.entries(CASES)) {
    if (!rig.only.test(name)) continue;
    const path = (await one.write?.()) ?? '';
    const [runs, others]: [Awaited<ReturnType<typeof time>>[], number[]] = [[], []];
    for (let round = 0; round < 3; round++) {
      runs.push(await time(rig, rig.site, one, path));
      if (rig.otherSite) others.push((await time(rig, rig.otherSite, one, path)).ms);
    }
    const ms = median(runs.map((run) => run.ms));
    const against = (other: number): string => `${ms.toFixed(0)} ms against ${other.toFixed(0)}`;
    const peer = one.target && timePython('pandas', '', `pandas.read_csv("${path}", ${one.options ?? ''})`);
    if (peer) report(name, ms / peer.ms, '×', one.target, against(peer.ms));
    else report(name, ms, 'ms');
    if (rig.otherSite)
      report('against the other build', ms / median(others), '×', 1, against(median(others)));
    report('longest task over 50 ms', median(runs.map((run) => run.blocked)), 'ms', 100);
  }
}
