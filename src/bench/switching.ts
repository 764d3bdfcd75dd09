import type { Locator, Page } from '@playwright/test';
import { times } from '../math/arrays';
import { CATALOG } from '../panels/list';
import { inTab, linkInMenu, median, open, repeat, report, settled, table, timeUntil, type Rig } from './rig';

const DRAWN = '.main-figure :is(.marks > *, table, .ask), .text-scene';

/** Until the answer and the main figure are drawn. A worker's result may follow; it is timed on its own. */
async function timeClick(page: Page, control: Locator): Promise<{ name: string; time: number }> {
  const name = (await control.evaluate((element) => element.firstChild?.textContent)) ?? '';
  const time = await timeUntil(page, 'click', () => control.click(), DRAWN, '.never');
  await settled(page);
  return { name, time };
}

function reportWorst(what: string, timings: { name: string; time: number }[]): void {
  const [worst] = timings.toSorted((a, b) => b.time - a.time);
  report(
    what,
    worst!.time,
    'ms',
    100,
    `${worst!.name}; median ${median(timings.map(({ time }) => time)).toFixed(0)} ms`,
  );
}

function scenes(rig: Rig, what: string, query: string): Promise<void> {
  return inTab(rig, async ({ page }) => {
    await open(rig, page, `#/lesson?${query}`);
    const timings = await repeat(rig.isQuick ? 8 : 24, async () => {
      const time = await timeUntil(page, 'keydown', () => page.keyboard.press('PageDown'), DRAWN, '.never');
      await settled(page);
      return { name: await page.title(), time };
    });
    reportWorst(what, timings);
  });
}

export async function switching(rig: Rig): Promise<void> {
  table('From the click to the painted frame, after the first load (the worst)');
  await inTab(rig, async ({ page }) => {
    await open(rig, page, '#/mixture');
    const [firstVisits, laterVisits, presets] = [[], [], []] as Awaited<ReturnType<typeof timeClick>>[][];
    for (const { id } of CATALOG.specs) firstVisits!.push(await timeClick(page, await linkInMenu(page, id)));
    for (const { id } of CATALOG.specs) {
      laterVisits!.push(await timeClick(page, await linkInMenu(page, id)));
      const buttons = (await page.locator('.presets button').all()).reverse();
      for (const preset of buttons.slice(0, rig.isQuick ? 1 : undefined))
        presets!.push(await timeClick(page, preset));
    }
    reportWorst('a panel, first visit', firstVisits!);
    reportWorst('a panel, later visit', laterVisits!);
    reportWorst('a preset', presets!);
  });
  await scenes(rig, 'a scene of a built-in lesson', 'name=crash-course');
  const hundred = times(
    100,
    (i) => `link-${i + 1}=${CATALOG.specs[i % CATALOG.specs.length]!.id}&caption-${i + 1}=Scene+$x_{${i}}$`,
  );
  await scenes(rig, 'a scene of a 100-scene link', `title=Long&${hundred.join('&')}`);
}
