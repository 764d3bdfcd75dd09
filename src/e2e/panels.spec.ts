import { button, dragBy, expect, expectAccessible, open, readout, settled, test, typeset } from './fixtures';
import { crossedLabels, layoutFaults } from './layoutFaults';
import { PANELS } from './panelList';

const readouts = (page) =>
  page
    .locator('[data-quantity]')
    .evaluateAll((all) => all.map(({ dataset }) => [dataset.quantity, dataset.value]));

async function unfold(page) {
  await page.locator('main details').evaluateAll((all) => all.forEach((details) => (details.open = true)));
  await settled(page);
  await typeset(page);
}

/** A link for each end of each quantity's range, and for each option of each choice. */
function extremes(inputs) {
  return Object.entries(inputs).flatMap(([key, input]) => {
    if (input.options) return Object.keys(input.options).map((option) => `${key}=${option}`);
    const { min, max, strict } = input.item ?? input;
    if (min === undefined) return [];
    const ends = strict ? [min + 1e-12, max - 1e-12] : [min, max];
    return ends.map((end) => `${key}=${input.item ? input.initial.map(() => end).join() : end}`);
  });
}

for (const { id, inputs, presets, questions } of PANELS) {
  test.describe(`#/${id}:`, () => {
    for (const [width, height] of [
      [1920, 1080],
      [1366, 768],
      [768, 1024],
      [360, 740],
    ]) {
      test(`every preset and formula renders cleanly at ${width}×${height}`, async ({ page }) => {
        await page.setViewportSize({ width, height });
        await open(page, `#/${id}`);
        for (const { name } of presets) {
          await page.locator('.presets').getByRole('button', { name }).first().click();
          await unfold(page);
          await expect(page.locator('.step .katex').first()).toBeVisible();
          await expect(page.getByRole('alert')).toHaveCount(0);
          expect(await layoutFaults(page), name).toEqual([]);
          expect(await crossedLabels(page), name).toEqual([]);
          const names = (await readouts(page)).map(([quantity]) => quantity);
          expect(names, 'each readout stands once').toEqual([...new Set(names)]);
        }
      });
    }

    test('no bound shows NaN or an error', async ({ page }) => {
      for (const query of extremes(inputs)) {
        await page.goto(`./#/${id}?${query}`);
        await expect(page.locator('main h1')).toBeVisible();
        // The largest simulations are slow by design, so a worker gets a moment and no more.
        await page
          .locator('.page:not([aria-busy])')
          .waitFor({ timeout: 1500 })
          .catch(() => {});
        await typeset(page);
        expect(await page.locator('main').innerHTML(), query).not.toMatch(
          /NaN|could not be shown|computation failed/,
        );
      }
    });

    test('a damaged link names its faults and loads the rest', async ({ page }) => {
      const [key] = Object.entries(inputs).find(([, input]) => input.kind === 'quantity');
      const { link } = presets.findLast((preset) => !new URLSearchParams(preset.link).has(key));
      await open(page, `#/${id}?${link}`);
      const sound = await readouts(page);
      await page.goto('about:blank');
      await open(page, `#/${id}?${link}&${key}=oops&colour=red&utm_source=mail`);
      await expect(page.getByRole('alert')).toContainText(new RegExp(`${key}.*oops[^]*colour`));
      await expect(page.getByRole('alert')).not.toContainText('utm');
      expect(await readouts(page)).toEqual(sound);
    });

    test('a drag is one undo step, and its address reopens the same numbers', async ({ page, context }) => {
      await open(page, `#/${id}`);
      const before = await readouts(page);
      await expect(page).toHaveURL(/\?/);
      const address = page.url();
      await dragBy(page, page.locator('input[type=range]:visible').first(), 37);
      await expect(page).not.toHaveURL(address);
      await page.waitForTimeout(500);
      const other = await context.newPage();
      await other.goto(page.url());
      await settled(other);
      expect(await readouts(other)).toEqual(await readouts(page));
      await button(page, 'Undo').click();
      await settled(page);
      expect(await readouts(page)).toEqual(before);
      await expect(page).toHaveURL(address);
    });

    test('a pin stays beside the answer and in the main figure', async ({ page }) => {
      await open(page, `#/${id}`);
      const answer = await page.locator('.headline').textContent();
      await button(page, 'Pin').click();
      await dragBy(page, page.locator('input[type=range]:visible').first(), 37);
      await expect(page).toHaveURL(/pin\.|z=/);
      await page.reload();
      await settled(page);
      await expect(page.locator('.pinned')).toContainText(answer);
      await expect(page.locator('.main-figure [data-tone=ghost]').first()).toBeAttached();
    });

    test('no withheld answer is on the page, or spoken, before Reveal', async ({ page }) => {
      for (const { readout: name } of questions) {
        await open(page, `#/${id}`);
        for (let press = 0; press <= questions.findIndex((question) => question.readout === name); press++) {
          await button(page, 'Practice').click();
        }
        await settled(page);
        expect(await readouts(page)).toEqual([[name, '']]);
        await expect(
          page.locator('main :is(figure, .drawing, .formula, .headline, [role=status]:not(:empty))'),
        ).toHaveCount(0);
        await button(page, 'Reveal').click();
        await expect(readout(page, name)).toHaveAttribute('data-value', /\d/);
        await expect(page.locator('.step').first()).toBeVisible();
      }
    });

    for (const colorScheme of ['light', 'dark']) {
      test(`no axe violation in the ${colorScheme} theme`, async ({ page }) => {
        await page.emulateMedia({ colorScheme });
        await open(page, `#/${id}`);
        await unfold(page);
        await expectAccessible(page);
      });
    }
  });
}
