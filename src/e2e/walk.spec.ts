import { pick, seededRandom } from '../math/random/random';
import { expect, open, test } from './fixtures';
import { PANELS } from './panelList';

const STEPS = 40 * Number(process.env.FUZZ ?? 1);
const TYPED = ['0', '1', '2', '0.5', '-3', '1e-100', '1e100', '1000000', '0,001', '1/3', '99.9999', 'x', ''];

/** A seeded random walk of clicks, drags, typing, undos and navigation. It starts once from each panel. */
PANELS.forEach(({ id }, seed) => {
  test(`a random walk from #/${id} never breaks the page`, async ({ page }) => {
    test.setTimeout(60_000 + 2000 * STEPS);
    const random = seededRandom(seed);
    const trail = [];
    const on = (selector, act) => async () => {
      await page.locator('.controls details').evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
      const all = await page.locator(`${selector}:visible`).elementHandles();
      const target = pick(random, all);
      if (!target) return;
      trail.push(
        await target
          .evaluate((element) => element.name || element.ariaLabel || element.textContent)
          .catch(() => 'gone'),
      );
      // A worker's result can replace the element, or an alert can cover it, before the step is taken.
      await act(target).catch(() => trail.push('(missed)'));
    };
    const click = (target) => target.click({ timeout: 1500 });
    const drag = async (target) => {
      await target.scrollIntoViewIfNeeded({ timeout: 1500 });
      const { x, y, width, height } = await target.boundingBox();
      await page.mouse.move(x + width * random(), y + height * random());
      await page.mouse.down();
      await page.mouse.move(x + 600 * (random() - 0.4), y + 400 * (random() - 0.5), { steps: 2 });
      await page.mouse.up();
    };
    const moves = [
      on('main button', click),
      on('main button', click),
      on('main input[type=range]', drag),
      on('main :is(.handle, .drawing)', drag),
      on('main .box > input', (target) => target.fill(pick(random, TYPED), { timeout: 1500 })),
      on('main .box > input', (target) => target.fill(pick(random, TYPED), { timeout: 1500 })),
      () => page.keyboard.press(pick(random, ['Control+z', 'Control+Shift+z', 'ArrowLeft', 'End', 'Delete'])),
      () => (random() < 0.4 ? on('nav a', click)() : undefined),
      async () => {
        if (random() < 0.3 && (await page.evaluate(() => navigation.canGoBack))) await page.goBack();
      },
    ];

    await open(page, `#/${id}`);
    for (let step = 0; step < STEPS; step++) {
      await pick(random, moves)();
      if (await page.locator('dialog[open]').count()) await page.keyboard.press('Escape');
      await expect(page.locator('main h1'), trail.slice(-8).join(' → ')).toBeVisible();
      // An exported picture's base64 can spell anything.
      const broken = await page.evaluate(
        () =>
          /.{0,80}(NaN|could not be shown|computation failed)/.exec(
            document.body.innerHTML.replace(/"data:[^"]*/g, ''),
          )?.[0],
      );
      expect(broken, `${trail.slice(-8).join(' → ')} at ${page.url()}`).toBeUndefined();
    }
  });
});
