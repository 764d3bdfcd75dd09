import {
  expect,
  expectAccessible,
  expectAccessibleInBothThemes,
  open,
  readouts,
  settled,
  test,
  typeset,
} from './fixtures';
import { crossedLabels, laptopFaults, layoutFaults, phoneFaults, presentingFaults } from './layoutFaults';
import { PANELS } from './panelList';
import { expectSavedAsShown, saveEachFigure } from './savedFigures';

// How every panel looks. Loading the page is the cost, so one visit makes all the checks.

const SIZES = [
  [1366, 680],
  [1920, 1080],
  [768, 1024],
  [375, 553],
  [360, 740],
];
const PROJECTORS = [
  [1920, 1080],
  [1024, 768],
];

const setFolds = (page, isOpen) =>
  page.locator('main details').evaluateAll((all, to) => all.forEach((fold) => (fold.open = to)), isOpen);

async function unfold(page) {
  await setFolds(page, true);
  await settled(page);
  await typeset(page);
}

async function resize(page, [width, height]) {
  await page.setViewportSize({ width, height });
  await settled(page);
}

async function expectCleanAtEverySize(page, presets) {
  // Each preset starts at the size at which the last one ended.
  let sizes = SIZES;
  for (const { name } of presets) {
    await page.locator('.presets').getByRole('button', { name }).first().dispatchEvent('click');
    await unfold(page);
    await expect(page.locator('.step .katex').first()).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
    const names = (await readouts(page)).map(([quantity]) => quantity);
    expect(names, 'each readout stands once').toEqual([...new Set(names)]);
    for (const size of sizes) {
      await resize(page, size);
      const faults = await Promise.all([
        layoutFaults(page),
        crossedLabels(page),
        size[0] < 700 ? phoneFaults(page) : [],
      ]);
      expect.soft(faults.flat(), `${name} at ${size.join('×')}`).toEqual([]);
    }
    sizes = sizes.toReversed();
  }
}

async function expectReadableOnProjectors(page, id, presets) {
  let sizes = PROJECTORS;
  for (const { name, link } of presets) {
    await open(page, `#/${id}?present=1&${link}`);
    await page.locator('.main-figure :is(.drawing text, table)').first().waitFor({ state: 'attached' });
    for (const size of sizes) {
      await resize(page, size);
      const faults = await Promise.all([presentingFaults(page), layoutFaults(page)]);
      expect.soft(faults.flat(), `${name} at ${size.join('×')}`).toEqual([]);
    }
    sizes = sizes.toReversed();
  }
  await expectAccessible(page);
}

for (const { id, presets } of PANELS) {
  test(`#/${id}: it is accessible, saves its figures as shown, and is clean in every preset at every size`, async ({
    page,
  }) => {
    test.slow();
    await page.setViewportSize({ width: 1366, height: 680 });
    await open(page, `#/${id}`);
    expect.soft(await laptopFaults(page)).toEqual([]);

    await page.setViewportSize({ width: 1366, height: 768 });
    await unfold(page);
    await expectAccessibleInBothThemes(page);
    await setFolds(page, false);
    const copies = await saveEachFigure(page);

    await expectCleanAtEverySize(page, presets);
    await setFolds(page, false);
    await expectReadableOnProjectors(page, id, presets);

    await expectSavedAsShown(page, copies);
  });
}
