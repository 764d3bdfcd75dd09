import { times } from '../math/arrays';
import { CATALOG } from '../panels/list';
import { grab } from './dragging';
import { chooseFile, inTab, linkInMenu, open, report, settled, table, type Rig, type Tab } from './rig';
import { clusteredCsv } from './samples';

/** The page's heap after a collection, with the typed arrays that lie outside it. */
async function heapMegabytes({ devtools }: Tab): Promise<number> {
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 1e6;
}

async function changePanels({ page }: Tab, count: number): Promise<void> {
  const ids = times(count, (change) => CATALOG.specs[change % CATALOG.specs.length]!.id);
  for (const id of [...ids, 'beta']) {
    await (await linkInMenu(page, id)).click();
    await settled(page);
  }
}

export async function memory(rig: Rig): Promise<void> {
  table("The page's heap and typed arrays, after a garbage collection");
  await inTab(rig, async (tab) => {
    const { page } = tab;
    let largest = 0;
    for (const { id } of CATALOG.specs.filter((spec) => rig.only.test(spec.id))) {
      await open(rig, page, `#/${id}`);
      for (const preset of await page.locator('.presets button').all()) {
        await preset.click();
        await settled(page);
        largest = Math.max(largest, await heapMegabytes(tab));
      }
    }
    report('the largest of any preset', largest, 'MB', 40);

    const [steps, changes] = rig.isQuick ? [200, 16] : [5000, 200];
    await changePanels(tab, (rig.isQuick ? 1 : 2) * CATALOG.specs.length);
    const before = await heapMegabytes(tab);
    const drag = await grab(tab, page.locator('input[name=heads]'));
    await drag.move(steps);
    await drag.takeBack();
    await changePanels(tab, changes);
    report(
      `growth over ${steps.toLocaleString('en-US')} drag steps and ${changes} panel changes`,
      (await heapMegabytes(tab)) - before,
      'MB',
    );
  });
  for (const rows of rig.isQuick ? [100_000] : [100_000, 1_000_000]) {
    await inTab(rig, async (tab) => {
      await open(rig, tab.page, '#/covariance');
      await chooseFile(tab.page, clusteredCsv(rows, 8));
      report(`${rows.toLocaleString('en-US')} rows of 8 columns`, await heapMegabytes(tab), 'MB', 400);
    });
  }
}
