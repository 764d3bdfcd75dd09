import {
  button,
  dragBy,
  expect,
  expectAccessible,
  expectAccessibleInBothThemes,
  open,
  readout,
  settled,
  test,
  typeset,
} from './fixtures';
import { crossedLabels, laptopFaults, layoutFaults, phoneFaults, presentingFaults } from './layoutFaults';
import { PANELS } from './panelList';
import { expectFiguresToSaveAsShown } from './savedFigures';

// What only a browser can see of every panel. Loading the page is the cost, so each test makes several checks on one load.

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

const readouts = (page) =>
  page
    .locator('[data-quantity]')
    .evaluateAll((all) => all.map(({ dataset }) => [dataset.quantity, dataset.value]));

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

const nudge = (page) => dragBy(page, page.locator('input[type=range]:visible').first(), 37);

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

for (const { id, inputs, presets, questions } of PANELS) {
  test.describe(`#/${id}:`, () => {
    test('every preset and formula renders cleanly at every size, and fills a projector', async ({
      page,
    }) => {
      await page.setViewportSize({ width: 1366, height: 680 });
      await open(page, `#/${id}`);
      expect.soft(await laptopFaults(page)).toEqual([]);
      await expectCleanAtEverySize(page, presets);
      await setFolds(page, false);
      await expectReadableOnProjectors(page, id, presets);
    });

    test('a drag is one undo step, and the address reopens the same numbers and pin', async ({ page }) => {
      await open(page, `#/${id}`);
      const [before, answer] = [await readouts(page), await page.locator('.headline').textContent()];
      await page.waitForURL(/\?/);
      const address = page.url();
      await nudge(page);
      await page.waitForURL((url) => url.href !== address);
      await button(page, 'Undo').click();
      await settled(page);
      expect(await readouts(page)).toEqual(before);
      await page.waitForURL(address);

      await button(page, 'Pin').click();
      await page.waitForURL((url) => url.href !== address);
      const pinned = page.url();
      await nudge(page);
      await page.waitForURL((url) => url.href !== pinned);
      const [after, link] = [await readouts(page), new URL(page.url()).hash];
      await page.goto('/blank');
      await open(page, link);
      expect(await readouts(page)).toEqual(after);
      await expect(page.locator('.pinned')).toContainText(answer);
      await expect(page.locator('.main-figure [data-tone=ghost]').first()).toBeAttached();
    });

    test('a damaged link loads what is sound, and a question withholds its answer', async ({ page }) => {
      const [key] = Object.entries(inputs).find(([, input]) => input.kind === 'quantity');
      const { link } = presets.findLast((preset) => !new URLSearchParams(preset.link).has(key));
      await open(page, `#/${id}?${link}&${key}=oops&colour=red&utm_source=mail`);
      await expect(page.getByRole('alert')).toContainText(new RegExp(`${key}.*oops[^]*colour`));
      await expect(page.getByRole('alert')).not.toContainText('utm');
      const damaged = await readouts(page);
      await open(page, `#/${id}?${link}`);
      expect(await readouts(page)).toEqual(damaged);

      const asked = [];
      while (asked.length < questions.length) {
        await button(page, 'Practice').click();
        await expect(page.locator('input[name=guess]')).toBeFocused();
        await settled(page);
        const [[name, value], ...others] = await readouts(page);
        expect([value, others]).toEqual(['', []]);
        await expect(
          page.locator('main :is(figure, .drawing, .formula, .headline, [role=status]:not(:empty))'),
        ).toHaveCount(0);
        await button(page, 'Reveal').click();
        await expect(readout(page, name)).toHaveAttribute('data-value', /\d/);
        await expect(page.locator('.step').first()).toBeVisible();
        asked.push(name);
      }
      expect(new Set(asked)).toEqual(new Set(questions.map((question) => question.readout)));
    });

    test('it has no axe violation in either theme, and its figures are saved as shown', async ({ page }) => {
      await open(page, `#/${id}`);
      await unfold(page);
      await expectAccessibleInBothThemes(page);
      await setFolds(page, false);
      await expectFiguresToSaveAsShown(page);
    });
  });
}
